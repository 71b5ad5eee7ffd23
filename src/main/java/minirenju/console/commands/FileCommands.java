package minirenju.console.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import minirenju.board.Notation;
import minirenju.board.Stone;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.record.Annotations;
import minirenju.record.Backup;
import minirenju.record.Credits;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.RecordWriter;
import minirenju.record.Request;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.session.Mode;
import minirenju.session.Players;
import minirenju.session.Session;
import minirenju.session.Swap2Game;
import minirenju.text.Text;

/** {@code save}, {@code load}, {@code position} and {@code resume}. */
public final class FileCommands {
    private static final String SAVE = "save";
    private static final String LOAD = "load";

    private final ReviewCommands reviews;

    FileCommands(ReviewCommands reviews) {
        this.reviews = reviews;
    }

    void save(Conversation conversation, Arguments arguments) {
        boolean overwrite = arguments.hasAfterFirst("overwrite");
        Annotations notes = arguments.hasAfterFirst("notes") ? reviews.notes(conversation) : null;
        if (arguments.word(0).isEmpty() || arguments.count() > 1 + (overwrite ? 1 : 0) + (notes == null ? 0 : 1)) {
            throw arguments.misuse();
        }
        FileName name = new FileName(arguments.word(0)).withUsualExtension();
        Path file = name.toPath(SAVE);
        Game game = notes == null
                ? conversation.game()
                : conversation.session().played().game();
        Credits credits = creditsOf(conversation.session(), game, notes != null);
        Optional<Backup> backup = Optional.empty();
        try {
            if (overwrite) {
                backup = RecordWriter.overwrite(file, game, credits, notes);
            } else if (!RecordWriter.create(file, game, credits, notes)) {
                throw name.refuse(SAVE, "it already exists. Add the word \"overwrite\" to replace it");
            }
        } catch (RecordException e) {
            throw name.refuse(SAVE, String.valueOf(e.getMessage()));
        }
        conversation.ok();
        String extras = notes == null
                ? ""
                : ", " + Phrases.count(notes.variationsBeside(game.moves()).size(), "variation") + " and "
                        + Phrases.count(notes.comments().size(), "note");
        conversation.say("Saved " + Phrases.moves(game) + extras + " to " + name.typed() + ".");
        if (backup.isPresent()) {
            String held = backup.get().reason() == Backup.Reason.MORE_THAN_A_GAME
                    ? "more than a game's moves"
                    : "moves or a result that this game lacks";
            conversation.say("The old file held " + held + ", so it is kept as " + name.folder()
                    + backup.get().file().getFileName() + ".");
        }
    }

    private static Credits creditsOf(Session session, Game game, boolean withNotes) {
        Credits nobody = new Credits("", "", 0);
        Credits credits =
                withNotes ? session.played().credits() : game.isResigned() ? nobody.resignedBy(game.toMove()) : nobody;
        // Only swap2 is part of the game itself. A file from "play" must not count again each time it is loaded.
        Mode mode = withNotes ? session.played().mode() : session.mode();
        return credits.withStart(
                mode.isUndecided() ? 0 : session.openingLength(game.moves()),
                mode instanceof Swap2Game ? mode.name() : "");
    }

    static void load(Conversation conversation, Arguments arguments) {
        boolean numbered = arguments.count() > 1 && Text.wholeNumber(arguments.word(1)) >= 0;
        int rulesAt = numbered ? 2 : 1;
        // A word after a name that no file has is more likely the rest of the name than a game.
        boolean splitName = arguments.count() > rulesAt
                && !new FileName(arguments.word(0)).exists()
                && !isGame(arguments.word(rulesAt));
        if (arguments.word(0).isEmpty() || arguments.count() > rulesAt + 1 || splitName) {
            throw arguments.misuse();
        }
        Request request = new Request(
                numbered ? arguments.positiveNumber(1) : 1,
                arguments.count() > rulesAt ? arguments.rules(rulesAt) : null);
        open(conversation, read(arguments.word(0), request));
    }

    private static boolean isGame(String word) {
        return word.toLowerCase(Locale.ROOT).matches("(" + String.join("|", NamedGames.NAMES) + ")(:.*)?|[\\d,]+");
    }

    static void position(Conversation conversation, Arguments arguments) {
        if (arguments.count() == 0) {
            String moves = conversation.names(conversation.game().moves());
            conversation.ok();
            conversation.say(
                    moves.isEmpty()
                            ? "No moves yet."
                            : conversation.notation() == Notation.LETTERS ? moves.replace(", ", "") : moves);
            return;
        }
        String moves = arguments.joined();
        LoadedGame loaded;
        try {
            Rules rules = conversation.game().rules();
            loaded = moves.equals("-")
                    ? new LoadedGame(new Game(rules), 0, List.of())
                    : RecordReader.readMoves(moves, rules);
        } catch (RecordException e) {
            throw Refusal.sorry("cannot set that position: " + e.getMessage());
        }
        conversation.notationSetting().typedIn(moves.matches(".*[a-zA-Z]\\d.*") ? Notation.LETTERS : Notation.NUMBERS);
        open(conversation, loaded);
    }

    static void resume(Conversation conversation, Arguments arguments) {
        int gamesAgo = arguments.count() == 0 ? 1 : arguments.positiveNumber(0);
        Session session = conversation.session();
        if (session.keeper() == null) {
            throw Refusal.sorry("\"resume\" needs a terminal, and a home folder to keep games in");
        }
        Players kept =
                session.resume(gamesAgo, (name, rules) -> PlayerNames.isAvailable(name, session.roster(), rules));
        if (kept == null) {
            throw Refusal.sorry(
                    gamesAgo == 1 ? "there is no game to resume" : "there are not that many games to resume");
        }
        conversation.ok();
        conversation.say("Resumed " + Phrases.moves(conversation.game()) + " ("
                + conversation.game().rules() + "). " + Phrases.of(session.players()));
        for (Stone side : List.of(Stone.BLACK, Stone.WHITE)) {
            if (!kept.of(side).equals(session.players().of(side))) {
                conversation.say("The player \"" + kept.of(side) + "\" is not here now, so that side is yours.");
            }
        }
        Replies.of(conversation).showState();
    }

    private static void open(Conversation conversation, LoadedGame loaded) {
        conversation.session().load(loaded);
        conversation.ok();
        showLoaded(conversation, loaded);
    }

    /**
     * Reads the file that {@code save} would have written for this name, or else the file of just this name.
     *
     * @throws Refusal naming the file and the cause
     */
    public static LoadedGame read(String typed, Request request) {
        FileName exact = new FileName(typed);
        Path exactFile = exact.toPath(LOAD);
        FileName usual = exact.withUsualExtension();
        FileName name = Files.isRegularFile(usual.toPath(LOAD)) ? usual : exact;
        try {
            LoadedGame loaded = RecordReader.read(name.toPath(LOAD), request);
            boolean twoFiles = !name.typed().equals(typed) && Files.isRegularFile(exactFile);
            return twoFiles ? loaded.withNote("This is " + name.typed() + ", not " + typed + ".") : loaded;
        } catch (RecordException e) {
            throw name.refuse(LOAD, String.valueOf(e.getMessage()));
        }
    }

    /** The session must already hold the game. */
    static void showLoaded(Conversation conversation, LoadedGame loaded) {
        Game game = loaded.game();
        conversation.say("Loaded " + Phrases.moves(game) + " (" + game.rules() + ").");
        if (!game.isOver()) {
            conversation.display().board(game);
        }
        Replies.of(conversation).showState();
        if (!loaded.notes().isEmpty()) {
            conversation.say(String.join(" ", loaded.notes()));
        }
        tellOfAnyForfeit(conversation, loaded.credits());
    }

    /** A forfeited game just stops, and a teacher who loads it wants to know why. */
    private static void tellOfAnyForfeit(Conversation conversation, Credits credits) {
        Credits.Forfeit forfeit = credits.forfeit();
        if (forfeit != null && !forfeit.isResignation()) {
            conversation
                    .display()
                    .paragraph("Black was " + named(credits.black()) + " and White was " + named(credits.white()) + ". "
                            + forfeit.loser() + " forfeited"
                            + (forfeit.reason().isEmpty() ? "" : ": " + forfeit.reason()) + ".");
        }
    }

    private static String named(String name) {
        return name.isEmpty() ? "unnamed" : name;
    }
}
