package minirenju.search;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionTest {
    private final Random random = new Random(7);

    @Test
    void agreesWithTheRefereeOnAnyBoardAndRunLength() {
        for (int round = 0; round < 42; round++) {
            int rows = 1 + random.nextInt(round % 6 == 0 ? Rules.MAX_SIDE : 10);
            int columns = 2 + random.nextInt(round % 6 == 1 ? Rules.MAX_SIDE - 1 : 10);
            playOut(new Rules(rows, columns, 2 + random.nextInt(Math.max(rows, columns) - 1), Variant.FREESTYLE));
        }
        playOut(new Rules(26, 26, 6, Variant.FREESTYLE));
        playOut(new Rules(2, 26, 26, Variant.FREESTYLE));
    }

    @Test
    void agreesWithTheRefereeInEveryVariant() {
        for (Variant variant : Variant.values()) {
            for (int round = 0; round < 16; round++) {
                playOut(new Rules(5 + random.nextInt(7), round == 0 ? 26 : 5 + random.nextInt(7), 5, variant));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"mini", "gomoku:26", "standard:26", "renju:26", "renju"})
    void agreesWithARecountOverRealGames(String name) {
        Rules rules = NamedGames.parse(name);
        Game game = new Game(rules);
        Position position = new Position(rules);
        for (Point move : Games.played(rules, random).moves()) {
            assertAgreement(game, position);
            assertShapesAreFresh(position);
            game.play(move);
            position.play(position.cell(move));
        }
    }

    /** Compares with lines that were laid out from the stones alone. */
    private static void assertShapesAreFresh(Position position) {
        Lines lines = new Lines(position.rules());
        cells(position)
                .filter(cell -> position.stoneAt(cell) != Position.EMPTY)
                .forEach(cell -> lines.toggle(cell, position.stoneAt(cell)));
        for (int side : new int[] {BLACK, WHITE}) {
            boolean hasFouls = position.rules().hasFouls(side == BLACK ? Stone.BLACK : Stone.WHITE);
            int[] counts = new int[ThreatLevel.COUNT];
            int[] patterns = cells(position)
                    .map(cell -> Pattern.of(
                            position.stoneAt(cell) == Position.EMPTY ? lines.shapes(cell, side) : Shape.DEAD * 0x1111,
                            hasFouls))
                    .toArray();
            Arrays.stream(patterns).forEach(pattern -> counts[Pattern.threat(pattern)]++);
            assertThat(cells(position)
                            .map(cell -> position.patterns().patternAt(cell, side))
                            .toArray())
                    .isEqualTo(patterns);
            assertThat(IntStream.range(0, ThreatLevel.COUNT)
                            .map(threat -> position.threatCount(side, threat))
                            .toArray())
                    .isEqualTo(counts);
        }
    }

    @Test
    void findsEveryKnownForbiddenPoint() {
        List<String[]> rows = Games.table("renju-forbidden.tsv");
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Position position = Position.of(Games.game("renju", row[0]));
            List<Point> forbidden = cells(position)
                    .filter(position::isForbidden)
                    .mapToObj(position::point)
                    .toList();
            assertThat(forbidden).as(row[0]).isEqualTo(Games.points(row[1]));
        }
    }

    @Test
    void keyDependsOnTheStonesAndTheSideToMoveOnly() {
        Position position = Position.of(Games.game("renju", "7 7, 1 1, 8 8, 2 2"));
        long key = position.key();
        assertThat(Position.of(Games.game("renju", "8 8, 2 2, 7 7, 1 1")).key()).isEqualTo(key);
        assertThat(Position.of(Games.game("renju", "1 1, 7 7, 2 2, 8 8")).key()).isNotEqualTo(key);
        position.pass();
        assertThat(position.toMove()).isEqualTo(WHITE);
        assertThat(position.key()).isNotEqualTo(key);
        position.undo();
        assertThat(position.key()).isEqualTo(key);
    }

    @Test
    void listsSpoilersAndTheWinningPointsThatFoursLeave() {
        int threatsSeen = 0;
        for (String[] row : Games.table("renju-forbidden.tsv").subList(0, 40)) {
            Position position = Position.of(Games.game("renju", row[0]));
            CellSet fours = new CellSet(position.cellCount());
            position.addThreats(WHITE, ThreatLevel.FOUR, fours);
            assertThat(listed(fours, position))
                    .isEqualTo(cells(position)
                            .filter(cell -> position.threatAt(cell, WHITE) >= ThreatLevel.FOUR)
                            .toArray());
            position.pass();
            for (int threat : new int[] {ThreatLevel.FOUR_THREE, ThreatLevel.OPEN_FOUR}) {
                for (int cell : listed(position, BLACK, threat)) {
                    assertSpoilers(position, cell, threat);
                    threatsSeen++;
                }
            }
        }
        assertThat(threatsSeen).isGreaterThan(20);
    }

    /** White is to move, and Black has the threat. */
    private static void assertSpoilers(Position position, int point, int threat) {
        CellSet spoilers = new CellSet(position.cellCount());
        position.addSpoilers(point, BLACK, threat, spoilers);
        IntStream byTrial = cells(position).filter(cell -> {
            if (position.stoneAt(cell) != Position.EMPTY) {
                return false;
            }
            position.play(cell);
            boolean spoilt = position.threatAt(point, BLACK) < threat;
            position.undo();
            return spoilt;
        });
        assertThat(listed(spoilers, position)).isEqualTo(byTrial.toArray());

        int winningPoint = position.winningPointAfter(point, BLACK);
        position.pass();
        position.play(point);
        assertThat(position.threatAt(winningPoint, BLACK)).isEqualTo(ThreatLevel.WIN);
        position.undo();
        position.undo();
    }

    private static int[] listed(CellSet set, Position position) {
        int[] cells = new int[position.cellCount()];
        return Arrays.copyOf(cells, set.list(cells));
    }

    /** Plays at random, putting off wins and favouring threats so that long runs and fouls come up, then undoes it. */
    private void playOut(Rules rules) {
        Game game = new Game(rules);
        Position position = new Position(rules);
        List<List<Long>> states = new ArrayList<>();
        while (!game.isOver() && states.size() < 120) {
            assertAgreement(game, position);
            states.add(stateOf(position));
            Point move = pick(game, position);
            game.play(move);
            position.play(position.cell(move));
        }
        while (!states.isEmpty()) {
            position.undo();
            assertThat(stateOf(position).equals(states.remove(states.size() - 1)))
                    .isTrue();
        }
    }

    private Point pick(Game game, Position position) {
        List<Point> legal = game.legalMoves();
        Point best = legal.get(0);
        int bestThreat = Integer.MIN_VALUE;
        for (int tries = 0; tries < 3; tries++) {
            Point point = legal.get(random.nextInt(legal.size()));
            int threat = position.threatAt(position.cell(point), position.toMove()) % ThreatLevel.WIN;
            if (threat > bestThreat) {
                best = point;
                bestThreat = threat;
            }
        }
        return best;
    }

    private static void assertAgreement(Game game, Position position) {
        String context = game.rules() + " " + game.moves();
        assertThat(position.emptyCount())
                .isEqualTo(position.cellCount() - game.moves().size());
        assertThat(cells(position).filter(position::isForbidden).toArray())
                .as(context)
                .isEqualTo(cells(position)
                        .filter(cell -> game.foulAt(position.point(cell)).isPresent())
                        .toArray());
        for (int side = BLACK; side <= WHITE; side++) {
            Stone stone = side == BLACK ? Stone.BLACK : Stone.WHITE;
            int[] wins = cells(position)
                    .filter(cell -> game.wouldWin(position.point(cell), stone))
                    .toArray();
            assertThat(listed(position, side, ThreatLevel.WIN)).as(context).isEqualTo(wins);
            assertThat(position.winningPointCount(side)).as(context).isEqualTo(wins.length);
            int present = 0;
            for (int cell = 0; cell < position.cellCount(); cell++) {
                present |= 1 << position.threatAt(cell, side);
            }
            assertThat(position.threatsPresent(side)).as(context).isEqualTo(present);
        }
        if (position.winningPointCount(position.toMove()) == 0) {
            assertThat(cells(position)
                            .filter(cell -> !keepsItsPromise(position, cell))
                            .toArray())
                    .as(context)
                    .isEmpty();
        }
    }

    /** Whether a stone on the cell leaves as many winning points as its threat says. */
    private static boolean keepsItsPromise(Position position, int cell) {
        int side = position.toMove();
        int threat = position.threatAt(cell, side);
        if (position.stoneAt(cell) != Position.EMPTY || threat == ThreatLevel.FOUL) {
            return true;
        }
        position.play(cell);
        int made = Math.min(2, position.winningPointCount(side));
        position.undo();
        return made == (threat == ThreatLevel.OPEN_FOUR ? 2 : threat >= ThreatLevel.FOUR ? 1 : 0);
    }

    private static int[] listed(Position position, int side, int threat) {
        return IntStream.iterate(
                        position.nextThreat(side, threat, 0),
                        cell -> cell != Position.NO_CELL,
                        cell -> position.nextThreat(side, threat, cell + 1))
                .toArray();
    }

    private static List<Long> stateOf(Position position) {
        List<Long> state = new ArrayList<>(List.of(position.key(), (long) position.emptyCount()));
        for (int side = BLACK; side <= WHITE; side++) {
            for (int cell = 0; cell < position.cellCount(); cell++) {
                state.add((long) position.shapesAt(cell, side) << 8 | position.threatAt(cell, side));
            }
            for (int threat = 0; threat < ThreatLevel.COUNT; threat++) {
                state.add((long) position.threatCount(side, threat));
            }
        }
        return state;
    }

    private static IntStream cells(Position position) {
        return IntStream.range(0, position.cellCount());
    }
}
