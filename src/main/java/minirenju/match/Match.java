package minirenju.match;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import minirenju.board.Stone;
import minirenju.player.PlayerFailure;

/** Games between two players, scored for the first. The order in which the games end makes no difference. */
public final class Match implements Contest {
    private static final int MAX_REASONS = 20;

    private final Entrant first;
    private final Entrant second;
    private final GameSettings settings;
    private final int games;
    private final Forfeits forfeitsOfFirst = new Forfeits();
    private final Forfeits forfeitsOfSecond = new Forfeits();
    private final PairScores pairs = new PairScores();
    private Tally asBlack = Tally.NONE;
    private Tally asWhite = Tally.NONE;

    public Match(Entrant first, Entrant second, GameSettings settings, int games) {
        this.first = first;
        this.second = second;
        this.settings = settings;
        this.games = games;
    }

    @Override
    public int games() {
        return games;
    }

    @Override
    public Supplier<Result> schedule(int number, BooleanSupplier stop) {
        return () -> {
            PlayedGame game = settings.play(first, second, number, number, stop);
            return new Result(game, () -> count(number, game));
        };
    }

    @Override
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
        lines.add(row(first.name(), "wins", "losses", "draws"));
        lines.add(row("as Black", asBlack));
        lines.add(row("as White", asWhite));
        lines.add(row("in all", total));
        lines.add(String.format(
                Locale.ROOT, "Score: %.1f of %d (%.1f%%).", total.points(), total.games(), 100 * total.share()));
        lines.add("Elo difference: " + elo() + ".");
        lines.addAll(forfeitLines());
        return lines;
    }

    Elo elo() {
        return Elo.of(pairs.counts());
    }

    private Tally total() {
        return asBlack.plus(asWhite);
    }

    private void count(int number, PlayedGame game) {
        Stone side = GameSettings.sideOfFirstPlayer(number);
        if (side == Stone.BLACK) {
            asBlack = asBlack.plus(game.resultFor(side));
        } else {
            asWhite = asWhite.plus(game.resultFor(side));
        }
        pairs.add(GameSettings.pairOf(number), game.resultFor(side));
        PlayerFailure failure = game.failure();
        if (failure != null) {
            Stone loser = game.game().toMove();
            (loser == side ? forfeitsOfFirst : forfeitsOfSecond)
                    .add(number, loser, label(loser == side) + " " + failure.whatItDid());
        }
    }

    /** A player that meets itself is told apart by seat. */
    private String label(boolean ofFirst) {
        String seat = ofFirst ? " (first)" : " (second)";
        return (ofFirst ? first : second).name() + (first.name().equals(second.name()) ? seat : "");
    }

    private List<String> forfeitLines() {
        int unlisted = forfeitsOfFirst.count() + forfeitsOfSecond.count();
        if (unlisted == 0) {
            return List.of("Forfeits: none.");
        }
        List<String> lines = new ArrayList<>();
        lines.add("Forfeits: " + forfeitsOfFirst.count() + " by " + label(true) + ", " + forfeitsOfSecond.count()
                + " by " + label(false) + ".");
        List<Forfeits.Group> groups = new ArrayList<>(forfeitsOfFirst.groups());
        groups.addAll(forfeitsOfSecond.groups());
        groups.sort(Forfeits.EARLIEST_FIRST);
        for (Forfeits.Group group : groups.subList(0, Math.min(groups.size(), MAX_REASONS))) {
            lines.add("  " + group);
            unlisted -= group.count();
        }
        if (unlisted > 0) {
            lines.add("  And " + unlisted + " more.");
        }
        return lines;
    }

    private String row(String label, Tally tally) {
        return row(label, tally.wins(), tally.losses(), tally.draws());
    }

    private String row(String label, Object wins, Object losses, Object draws) {
        String padding = " ".repeat(Math.max(first.name().length(), "as Black".length()) - label.length());
        return String.format(Locale.ROOT, "%s %7s %7s %7s", label + padding, wins, losses, draws);
    }
}
