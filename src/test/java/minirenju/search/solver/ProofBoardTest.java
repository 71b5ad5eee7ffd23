package minirenju.search.solver;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import minirenju.Games;
import minirenju.RandomGames;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofBoardTest {
    /** A live window, by its points and those of them that are vacant. */
    private record Live(int side, List<Point> points, List<Point> vacant) {}

    @ParameterizedTest
    @ValueSource(
            strings = {"mini", "gomoku", "standard", "renju", "renju:26", "26,26,5", "26,26,13", "4,9,4", "26,1,3"})
    void agreesWithARecountOverRealGames(String name) {
        Rules rules = NamedGames.parse(name);
        Random random = new Random(6);
        for (int round = 0; round < SolverTest.ROUNDS; round++) {
            List<Point> moves = Games.played(rules, random).moves();
            Game game = new Game(rules);
            ProofBoard board = new ProofBoard(game);
            List<Long> keys = new ArrayList<>();
            for (Point move : moves.subList(0, Math.min(60, moves.size() - 1))) {
                keys.add(board.key(BLACK));
                long foreseen = board.keyAfter(board.cell(move), BLACK);
                game.play(move);
                board.play(board.cell(move));
                assertThat(board.key(BLACK)).isEqualTo(foreseen).isNotEqualTo(board.key(WHITE));
                recount(game, board);
            }
            while (!keys.isEmpty()) {
                game.undo();
                board.undo();
                assertThat(board.key(BLACK)).isEqualTo(keys.remove(keys.size() - 1));
                recount(game, board);
            }
        }
    }

    @Test
    void positionsShareAKeyJustWhenTheyShareTheirLiveWindows() {
        Random random = new Random(7);
        Map<Long, Set<Live>> byKey = new HashMap<>();
        Map<Set<Live>, Long> byWindows = new HashMap<>();
        Set<Long> positions = new HashSet<>();
        for (int i = 0; i < 2000; i++) {
            Game game = RandomGames.withVacancies(NamedGames.parse("3,4,3"), 2, true, random);
            if (game.toMove() == Stone.BLACK) {
                long key = new ProofBoard(game).key(BLACK);
                Set<Live> live = liveWindows(game);
                assertThat(byKey.computeIfAbsent(key, unused -> live)).isEqualTo(live);
                assertThat(byWindows.computeIfAbsent(live, unused -> key)).isEqualTo(key);
                positions.add(Position.of(game).key());
            }
        }
        assertThat(byKey.size()).isBetween(10, positions.size() - 10);
    }

    private static void recount(Game game, ProofBoard board) {
        assertThat(board.key(BLACK)).isEqualTo(new ProofBoard(reordered(game)).key(BLACK));
        assertThat(listed(board).equals(liveWindows(game)))
                .as("%s", game.moves())
                .isTrue();
        for (int side = BLACK; side <= WHITE; side++) {
            Stone stone = Position.stoneOf(side);
            List<Integer> winning = new ArrayList<>();
            for (int cell = board.winningPoint(side); cell != NO_CELL; cell = board.nextWinningPoint(side, cell)) {
                winning.add(cell);
            }
            assertThat(winning)
                    .isEqualTo(cells(board)
                            .filter(cell -> board.isVacant(cell) && game.wouldWin(board.point(cell), stone))
                            .boxed()
                            .toList());
        }
        assertThat(cells(board).filter(board::isLegal).mapToObj(board::point).toList())
                .isEqualTo(game.legalMoves());
    }

    /** The same stones with Black's first two swapped, which is always legal. */
    private static Game reordered(Game game) {
        List<Point> moves = new ArrayList<>(game.moves());
        if (moves.size() > 2) {
            Collections.swap(moves, 0, 2);
        }
        return Game.after(game.rules(), moves);
    }

    private static IntStream cells(ProofBoard board) {
        return IntStream.range(0, board.cellCount());
    }

    /** Each window is read from the one level at which it should first appear. */
    private static Set<Live> listed(ProofBoard board) {
        Windows windows = board.windows();
        int length = board.rules().runLength();
        Set<Live> live = new HashSet<>();
        for (int side = BLACK; side <= WHITE; side++) {
            for (int missing = 0; missing <= length; missing++) {
                for (int word = 0; word < windows.words(); word++) {
                    long set = windows.live(side, missing, word) & ~windows.live(side, missing - 1, word);
                    for (; set != 0; set &= set - 1) {
                        int window = Windows.lowest(word, set);
                        List<Point> vacant = pointsAt(board, window, windows.vacancies(window));
                        if (vacant.size() == missing) {
                            live.add(new Live(side, pointsAt(board, window, (1 << length) - 1), vacant));
                        }
                    }
                }
            }
        }
        return live;
    }

    private static List<Point> pointsAt(ProofBoard board, int window, int offsets) {
        List<Point> points = new ArrayList<>();
        for (int rest = offsets; rest != 0; rest &= rest - 1) {
            points.add(board.point(board.windows().cellAt(window, rest)));
        }
        return points;
    }

    private static Set<Live> liveWindows(Game game) {
        Set<Live> live = new HashSet<>();
        int length = game.rules().runLength();
        for (int cell = 0; cell < game.rows() * game.columns(); cell++) {
            Point first = new Point(cell / game.columns(), cell % game.columns());
            for (Direction way : Direction.ALL) {
                if (!game.contains(first.step(way, length - 1))) {
                    continue;
                }
                List<Point> points = IntStream.range(0, length)
                        .mapToObj(steps -> first.step(way, steps))
                        .toList();
                List<Point> vacant = points.stream()
                        .filter(point -> game.get(point) == Stone.EMPTY)
                        .toList();
                for (int side = BLACK; side <= WHITE; side++) {
                    Stone other = Position.stoneOf(side).opponent();
                    if (points.stream().noneMatch(point -> game.get(point) == other)) {
                        live.add(new Live(side, points, vacant));
                    }
                }
            }
        }
        return live;
    }
}
