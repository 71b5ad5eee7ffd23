package minirenju.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.coach.Swap2;
import minirenju.player.Roster;
import minirenju.record.Cursor;
import minirenju.record.GameRecord;
import minirenju.record.Node;
import minirenju.record.RecordException;
import minirenju.record.Step;
import minirenju.record.kept.KeptGame;
import minirenju.record.kept.KeptGames;
import org.jspecify.annotations.Nullable;

/** Keeps each game that a person moves in, for {@code resume} and {@code games}. A script keeps none. */
public final class Keeper {
    // The names under which a ladder game is kept. Every later release must know them.
    private static final String LADDER = "play";
    private static final String LADDER_WITH_HELP = "play with help";

    private final @Nullable KeptGames games;
    private @Nullable String failure;
    private boolean hasFailed;

    Keeper(@Nullable Path stateFolder) {
        games = stateFolder == null ? null : new KeptGames(stateFolder.resolve("games"));
    }

    public Optional<KeptGames> games() {
        return Optional.ofNullable(games);
    }

    /** Why a game could not be kept. It is given once, for the first failure only. */
    public Optional<String> takeFailure() {
        Optional<String> taken = Optional.ofNullable(failure);
        failure = null;
        return taken;
    }

    /** While the computer plays itself, the game stays kept as the person left it. */
    void keep(GameInHand inHand) {
        if (games == null
                || !inHand.isWorthKeeping
                || (inHand.players().bothComputer() && !inHand.game().isOver())) {
            return;
        }
        try {
            games.keep(toKeep(inHand));
        } catch (RecordException e) {
            failure = hasFailed ? failure : e.getMessage();
            hasFailed = true;
        }
    }

    /** A kept game does not say who made each step, so those on a person's side are taken for theirs. */
    static Cursor cursorOf(KeptGame kept, Players players) {
        Cursor cursor = new Cursor(kept.record());
        kept.at().path().forEach(cursor::forward);
        if (!kept.isFromFile()) {
            List<Node> dealt = kept.record().mainLine().subList(0, kept.record().openingLength());
            for (Node node : kept.record().start().subtree()) {
                boolean byComputer = node.step() instanceof Step.Move move && players.isComputer(move.side());
                cursor.markPlayed(node, node.step() != null && !byComputer && !dealt.contains(node));
            }
            // It would not be under way if a person had made none of these steps.
            if (!kept.isFinished() && cursor.path().stream().noneMatch(cursor::isPersons)) {
                cursor.markPlayed(kept.at(), true);
            }
        }
        return cursor;
    }

    static Mode modeOf(KeptGame kept, Players players) {
        Stone computer = players.onlyComputer();
        if (!kept.mode().startsWith(LADDER) || !players.of(computer).startsWith(Roster.LEVEL)) {
            return Mode.ORDINARY;
        }
        List<Point> opening =
                kept.record().game().moves().subList(0, kept.record().openingLength());
        return new LadderGame(new Ladder.Deal(computer.opponent(), Swap2.levelOf(players.of(computer)), opening));
    }

    static boolean hadHelp(KeptGame kept) {
        return kept.mode().equals(LADDER_WITH_HELP);
    }

    /** The person comes back to where they are, or to the end of the main line if they are only looking at it. */
    private static KeptGame toKeep(GameInHand inHand) {
        Cursor cursor = inHand.cursor;
        boolean inOpenVariation = inHand.inVariation() && !inHand.game().isOver();
        List<Node> way = inOpenVariation || !inHand.isStudying()
                ? cursor.path()
                : cursor.record().mainLine();
        Line line = inOpenVariation ? inHand.line() : inHand.played();
        Players players = inOpenVariation ? inHand.ownSeats() : line.players();
        boolean isFromFile = inHand.origin() == Origin.FILE;
        boolean isUnderWay = !line.hasEnded() && (isFromFile || way.stream().anyMatch(cursor::isPersons));
        String mode = !(inHand.mode() instanceof LadderGame) || inHand.played().hasEnded()
                ? ""
                : inHand.hadHelp ? LADDER_WITH_HELP : LADDER;
        GameRecord record = cursor.recordToKeep();
        Node at = record.find(way).orElseThrow();
        return new KeptGame(record, at, players.black(), players.white(), mode, isFromFile, !isUnderWay);
    }
}
