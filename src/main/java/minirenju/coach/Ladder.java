package minirenju.coach;

import java.util.List;
import java.util.Random;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.player.Roster;
import minirenju.rules.Rules;

/**
 * Where a person stands at one game. A win is a rung up and a loss a rung down, so they come to win about half their
 * games. Each colour has its own rung, because one of them may be far easier to play.
 *
 * <p>Rungs 1 to 8 are the levels. Where a game starts from the empty board there are more, on which Black's first stone
 * is put ever nearer the edge: below level 1 for a person with White, and above level 8 for a person with Black.
 *
 * @param next the person's colour in the next game
 */
public record Ladder(Rules rules, int blackRung, int whiteRung, Stone next, int won, int lost, int drawn) {
    /** Where Black's first stone goes, from the best for Black to the worst: on mini, from a win in 6 to a loss. */
    public enum FirstStone {
        FREE,
        NEAR_EDGE,
        EDGE,
        CORNER
    }

    /** One game: the person's colour, the opponent's level and the stones that it starts with. */
    public record Deal(Stone person, int level, List<Point> opening) {}

    private static final int FIRST_RUNG = 2;

    /** In this many games a win is two rungs up, which takes a strong player to the top level with both colours. */
    private static final int PLACEMENT_GAMES = 6;

    /** For winning from the edge. It deals the edge again, since from a corner Black cannot beat the best defence. */
    private static final int MASTERED = Roster.LEVELS + 3;

    private static final int LOWEST_WHITE_RUNG = -2;

    /** A rung past either end of the ladder becomes that end. */
    public Ladder {
        boolean handicaps = startsEmpty(rules);
        blackRung = clamp(blackRung, 1, handicaps ? MASTERED : Roster.LEVELS);
        whiteRung = clamp(whiteRung, handicaps ? LOWEST_WHITE_RUNG : 1, Roster.LEVELS);
    }

    public static Ladder start(Rules rules) {
        return new Ladder(rules, FIRST_RUNG, FIRST_RUNG, Stone.BLACK, 0, 0, 0);
    }

    /** The next game's, counted from 1. */
    public int gameNumber() {
        return won + lost + drawn + 1;
    }

    /** The opponent's level when the person has this colour. */
    public int level(Stone person) {
        return clamp(rung(person), 1, Roster.LEVELS);
    }

    /** The handicap when the person has this colour. */
    public FirstStone firstStone(Stone person) {
        int pastTheLevels = Math.abs(rung(person) - level(person));
        return switch (pastTheLevels) {
            case 0 -> FirstStone.FREE;
            case 1 -> FirstStone.NEAR_EDGE;
            case 2 -> FirstStone.EDGE;
            default -> person == Stone.BLACK ? FirstStone.EDGE : FirstStone.CORNER;
        };
    }

    /** Whether the person's last game as Black beat the top level from the hardest start. */
    public boolean isMastered() {
        return blackRung == MASTERED;
    }

    /** The next game. Where it has a fair opening, this takes a short search. */
    public Deal deal(Random random) {
        List<Point> opening = startsEmpty(rules)
                ? place(firstStone(next), random)
                : FairOpening.findCentral(rules, random).orElse(List.of());
        return new Deal(next, level(next), opening);
    }

    /**
     * The ladder after a finished game. A game that was resumed may have been dealt on another rung, and then a win
     * from a lower rung is no step up, and a loss from a higher one no step down.
     *
     * @param winner {@link Stone#EMPTY} for a draw
     * @param helped whether the person had help, in which case a win is counted but is no step up
     */
    public Ladder after(Deal deal, Stone winner, boolean helped) {
        Stone person = deal.person();
        int wins = winner == person ? 1 : 0;
        int losses = winner == person.opponent() ? 1 : 0;
        int harderBy = difficulty(person, deal.level(), handicapOf(deal.opening()))
                - difficulty(person, level(person), firstStone(person));
        boolean placing = gameNumber() <= PLACEMENT_GAMES && rung(person) + 2 <= Roster.LEVELS;
        int up = helped || harderBy < 0 ? 0 : placing ? 2 * wins : wins;
        Ladder moved = withRung(person, rung(person) + up - (harderBy > 0 ? 0 : losses));
        return new Ladder(
                rules,
                moved.blackRung,
                moved.whiteRung,
                person.opponent(),
                won + wins,
                lost + losses,
                drawn + 1 - wins - losses);
    }

    /** With the next game at this level. The other colour keeps what it has earned, so it follows only at the start. */
    public Ladder atLevel(int level) {
        if (gameNumber() == 1) {
            return new Ladder(rules, level, level, next, won, lost, drawn);
        }
        return level == level(next) ? this : withRung(next, level);
    }

    /** With the next game so many rungs harder, or easier for a negative number. */
    public Ladder stepped(int rungs) {
        return withRung(next, rung(next) + rungs);
    }

    private Ladder withRung(Stone person, int rung) {
        boolean black = person == Stone.BLACK;
        return new Ladder(rules, black ? rung : blackRung, black ? whiteRung : rung, next, won, lost, drawn);
    }

    private static int difficulty(Stone person, int level, FirstStone stone) {
        return level
                + (person == Stone.BLACK ? 1 : -1)
                        * List.of(FirstStone.values()).indexOf(stone);
    }

    private FirstStone handicapOf(List<Point> opening) {
        if (opening.isEmpty() || !startsEmpty(rules)) {
            return FirstStone.FREE;
        }
        Point stone = opening.get(0);
        boolean outerRow = stone.row() == 0 || stone.row() == rules.rows() - 1;
        boolean outerColumn = stone.column() == 0 || stone.column() == rules.columns() - 1;
        return outerRow && outerColumn
                ? FirstStone.CORNER
                : outerRow || outerColumn ? FirstStone.EDGE : FirstStone.NEAR_EDGE;
    }

    private int rung(Stone person) {
        return person == Stone.BLACK ? blackRung : whiteRung;
    }

    /** On any of the board's four sides or corners. */
    private List<Point> place(FirstStone stone, Random random) {
        int rows = rules.rows();
        int columns = rules.columns();
        return switch (stone) {
            case FREE -> List.of();
            case NEAR_EDGE -> reflected(Math.min(1, rows - 1), Math.min(1, columns - 1), random);
            case EDGE -> random.nextBoolean() ? reflected(0, columns / 2, random) : reflected(rows / 2, 0, random);
            case CORNER -> reflected(0, 0, random);
        };
    }

    private List<Point> reflected(int row, int column, Random random) {
        return List.of(new Point(
                random.nextBoolean() ? row : rules.rows() - 1 - row,
                random.nextBoolean() ? column : rules.columns() - 1 - column));
    }

    /** Where proofs are within reach, nearly every opening is a win for someone, so none would make the game even. */
    private static boolean startsEmpty(Rules rules) {
        return Analyst.isProvable(new Game(rules));
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(value, most));
    }
}
