package minirenju.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import minirenju.board.Stone;
import minirenju.record.Credits;

/** How a match stands, for its first player. The order in which the games end makes no difference to it. */
public final class Scoresheet {
    private static final int MAX_REASONS = 20;

    private final String first;
    private final String second;
    private Tally asBlack = Tally.NONE;
    private Tally asWhite = Tally.NONE;
    private int forfeitsOfFirst;
    private int forfeitsOfSecond;

    /** The reasons for the earliest forfeits, by game number. */
    private final NavigableMap<Integer, String> reasons = new TreeMap<>();

    Scoresheet(String first, String second) {
        this.first = first;
        this.second = second;
    }

    void add(PlayedGame game) {
        Stone side = PlayedGame.sideOfFirstPlayer(game.number());
        Stone winner = game.winner();
        Tally result = winner == Stone.EMPTY ? Tally.DRAW : winner == side ? Tally.WIN : Tally.LOSS;
        if (side == Stone.BLACK) {
            asBlack = asBlack.plus(result);
        } else {
            asWhite = asWhite.plus(result);
        }
        Credits.Forfeit forfeit = game.credits().forfeit();
        if (forfeit != null) {
            addForfeit(game.number(), forfeit, forfeit.loser() == side);
        }
    }

    private void addForfeit(int number, Credits.Forfeit forfeit, boolean byFirst) {
        if (byFirst) {
            forfeitsOfFirst++;
        } else {
            forfeitsOfSecond++;
        }
        reasons.put(number, "  Game " + number + ", " + forfeit.loser() + ": " + forfeit.reason() + ".");
        if (reasons.size() > MAX_REASONS) {
            reasons.pollLastEntry();
        }
    }

    public int games() {
        return total().games();
    }

    Tally total() {
        return asBlack.plus(asWhite);
    }

    /** Wins, losses and draws in a few characters. */
    public String brief() {
        Tally total = total();
        return "+" + total.wins() + " -" + total.losses() + " =" + total.draws();
    }

    /** The lines that end a match. There are none until a game has ended. */
    public List<String> report() {
        Tally total = total();
        if (total.games() == 0) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add(row(first, "wins", "losses", "draws"));
        lines.add(row("as Black", asBlack));
        lines.add(row("as White", asWhite));
        lines.add(row("in all", total));
        lines.add(String.format(
                Locale.ROOT, "Score: %.1f of %d (%.1f%%).", total.points(), total.games(), 100 * total.share()));
        lines.add("Elo difference: " + Elo.of(total) + ".");
        lines.addAll(forfeitLines());
        return lines;
    }

    private List<String> forfeitLines() {
        int forfeits = forfeitsOfFirst + forfeitsOfSecond;
        if (forfeits == 0) {
            return List.of("Forfeits: none.");
        }
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT, "Forfeits: %d by %s, %d by %s.", forfeitsOfFirst, first, forfeitsOfSecond, second));
        lines.addAll(reasons.values());
        if (forfeits > reasons.size()) {
            lines.add("  And " + (forfeits - reasons.size()) + " more.");
        }
        return lines;
    }

    private String row(String label, Tally tally) {
        return row(label, tally.wins(), tally.losses(), tally.draws());
    }

    private String row(String label, Object wins, Object losses, Object draws) {
        String padding = " ".repeat(Math.max(first.length(), "as Black".length()) - label.length());
        return String.format(Locale.ROOT, "%s %7s %7s %7s", label + padding, wins, losses, draws);
    }
}
