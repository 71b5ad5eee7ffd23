package minirenju.console;

import java.util.List;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.coach.Ladder;
import minirenju.game.GameView;
import minirenju.search.Estimate;
import minirenju.search.SearchReport;
import minirenju.search.Value;
import minirenju.search.Verdict;
import minirenju.session.Players;
import minirenju.session.Series;

/** What searches find, in words. */
public final class Phrases {
    private static final int MOVES_OF_A_LIVE_LINE = 3;

    private Phrases() {}

    /** A proof is {@code Black wins in 5.} and an estimate {@code Black about 62%.} */
    public static String of(Value value) {
        if (value instanceof Estimate estimate) {
            return estimate.side() + " about " + estimate.percent() + "%.";
        }
        Verdict verdict = (Verdict) value;
        return switch (verdict.kind()) {
            case SHORTEST_WIN, WIN -> verdict.winner() + " wins in " + length(verdict) + ".";
            case DRAW -> "Draw.";
            case NOT_PROVEN -> "Not proven.";
        };
    }

    /** Such as {@code Black: human. White: tactical.} */
    public static String of(Players players) {
        return "Black: " + players.black() + ". White: " + players.white() + ".";
    }

    /** Such as {@code Score: you 2, tactical 1.} */
    public static String of(Series series) {
        boolean people = series.opponent().equals(Players.HUMAN);
        int drawn = series.gamesWonBy(Series.Winner.NOBODY);
        return "Score: " + (people ? "first player " : "you ") + series.gamesWonBy(Series.Winner.FIRST) + ", "
                + (people ? "second player" : series.opponent()) + " " + series.gamesWonBy(Series.Winner.SECOND)
                + (drawn > 0 ? ", drawn " + drawn : "") + ".";
    }

    /** Such as {@code Won 3, lost 2}. */
    public static String results(Ladder ladder) {
        return "Won " + ladder.won() + ", lost " + ladder.lost()
                + (ladder.drawn() > 0 ? ", drawn " + ladder.drawn() : "");
    }

    /** Such as {@code 1 move} or {@code 12 moves}. */
    public static String moves(GameView game) {
        return count(game.moves().size(), "move");
    }

    /** Such as {@code a, b or c}. There must be at least one item. */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " " + conjunction + " ") + items.get(last);
    }

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** The {@code 5} or {@code at most 9} of a win. */
    public static String length(Verdict win) {
        return (win.isFinal() ? "" : "at most ") + win.moves();
    }

    /** A sentence for the live line, or nothing. */
    public static String of(SearchReport.News news, Notation notation, int rows) {
        if (news instanceof SearchReport.Proven proven) {
            return of(proven.verdict());
        } else if (news instanceof SearchReport.CannotWin cannot) {
            return cannot.side() + " cannot win.";
        } else if (news instanceof SearchReport.NoWinWithin within) {
            return "No win in " + within.moves() + ".";
        } else if (news instanceof SearchReport.MovesDecided moves) {
            return moves.done() + " of " + moves.total() + " distinct moves decided.";
        } else if (news instanceof SearchReport.Reviewed review) {
            return "pass " + review.pass() + " of " + review.passes() + ", position " + review.done() + " of "
                    + review.total() + ".";
        } else if (news instanceof SearchReport.Leading leading) {
            List<Point> start =
                    leading.line().subList(0, Math.min(leading.line().size(), MOVES_OF_A_LIVE_LINE));
            return of(leading.estimate()) + " " + notation.names(start, rows);
        }
        return news instanceof SearchReport.Remark remark ? remark.text() : "";
    }
}
