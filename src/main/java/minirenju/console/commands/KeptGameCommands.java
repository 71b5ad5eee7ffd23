package minirenju.console.commands;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.record.GameRecord;
import minirenju.record.kept.KeptGame;
import minirenju.record.kept.KeptGames;
import minirenju.rules.NamedGames;
import minirenju.session.Players;
import minirenju.text.Text;

/** {@code resume} and {@code games}. */
final class KeptGameCommands {
    /** As many as fit a terminal of 24 rows. Any older game opens by its number too. */
    private static final int LISTED = 20;

    private KeptGameCommands() {}

    static void resume(Conversation conversation, Arguments arguments) {
        int number = arguments.count() == 0 ? 1 : arguments.positiveNumber(0);
        KeptGame kept = store(conversation, "resume").takeUnfinished(number);
        if (kept == null) {
            throw Refusal.sorry(number == 1 ? "there is no game to resume" : "there are not that many games to resume");
        }
        reopen(conversation, kept, "Resumed");
    }

    static void games(Conversation conversation, Arguments arguments) {
        if (arguments.count() > 0) {
            int number = arguments.positiveNumber(0);
            KeptGame kept = store(conversation, "games").take(number);
            if (kept == null) {
                throw Refusal.sorry("there is no game " + arguments.word(0), "games");
            }
            reopen(conversation, kept, "Opened");
            return;
        }
        List<KeptGames.Dated> latest = store(conversation, "games").latest(LISTED);
        conversation.ok();
        if (latest.isEmpty()) {
            conversation.say("No games yet.");
            return;
        }
        List<List<String>> rows = IntStream.range(0, latest.size())
                .mapToObj(index -> row(index + 1, latest.get(index)))
                .toList();
        aligned(rows).forEach(conversation.display()::tableRow);
        conversation.advise("To open one, add its number, as in %s.", "games 1");
    }

    private static KeptGames store(Conversation conversation, String command) {
        return conversation
                .session()
                .keeper()
                .games()
                .orElseThrow(() ->
                        Refusal.sorry("\"" + command + "\" needs a terminal, and a home folder to keep games in"));
    }

    /** A side whose player is not in this run goes to a person. */
    private static void reopen(Conversation conversation, KeptGame kept, String verb) {
        Players wanted = new Players(kept.black(), kept.white());
        List<Stone> absent = Stream.of(Stone.BLACK, Stone.WHITE)
                .filter(side -> !PlayerNames.isAvailable(
                        wanted.of(side),
                        conversation.session().roster(),
                        kept.record().rules()))
                .toList();
        Players players = wanted;
        for (Stone side : absent) {
            players = players.with(side, Players.HUMAN);
        }
        conversation.session().reopen(kept, players);
        GameView game = conversation.game();
        conversation.ok();
        conversation.say(verb + " " + Phrases.moves(game) + " (" + game.rules() + "). "
                + Phrases.of(conversation.inHand().players()));
        for (Stone side : absent) {
            conversation.say("The player \"" + wanted.of(side) + "\" is not here now, so that side is yours.");
        }
        if (conversation.inHand().inVariation()) {
            conversation.say("You are in a variation. \"goto end\" leads back to the game.");
        }
        Replies.of(conversation).showState();
        FileCommands.describe(conversation, kept.record());
        Replies.of(conversation).showRemarks();
    }

    private static List<String> row(int number, KeptGames.Dated dated) {
        KeptGame kept = dated.game();
        GameRecord record = kept.record();
        return List.of(
                Text.padLeft(number + ".", 3),
                LocalDate.ofInstant(dated.date(), ZoneId.systemDefault()).toString(),
                NamedGames.nameOf(record.rules()),
                player(record, Stone.BLACK, kept.black()) + " - " + player(record, Stone.WHITE, kept.white()),
                Phrases.moves(record.game()),
                record.statedResult()
                        .or(record::resultOfMainLine)
                        .map(result -> result.winner() == Stone.EMPTY ? "drawn" : result.winner() + " won")
                        .orElse("unfinished"));
    }

    private static String player(GameRecord record, Stone side, String seat) {
        return Text.shortened(Text.printable(record.name(side).isEmpty() ? seat : record.name(side)), 12);
    }

    private static List<String> aligned(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> Text.padRight(row.get(column), widths[column]))
                        .collect(Collectors.joining("  "))
                        .stripTrailing())
                .toList();
    }
}
