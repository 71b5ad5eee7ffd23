package minirenju.console.commands;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import minirenju.board.Stone;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.record.Backup;
import minirenju.record.GameRecord;
import minirenju.record.LoadedGame;
import minirenju.record.RecordException;
import minirenju.record.RecordReader;
import minirenju.record.RecordWriter;
import minirenju.record.Request;
import minirenju.record.psq.PsqWriter;
import minirenju.rules.NamedGames;
import minirenju.text.Text;

/** {@code save} and {@code load}. */
public final class FileCommands {
    private static final String SAVE = "save";
    private static final String LOAD = "load";

    private final ReviewCommands reviews;

    FileCommands(ReviewCommands reviews) {
        this.reviews = reviews;
    }

    void save(Conversation conversation, Arguments arguments) {
        boolean overwrite = arguments.hasAfterFirst("overwrite");
        boolean withNotes = arguments.hasAfterFirst("notes");
        if (arguments.word(0).isEmpty() || arguments.count() > 1 + (overwrite ? 1 : 0) + (withNotes ? 1 : 0)) {
            throw arguments.misuse();
        }
        FileName name = new FileName(arguments.word(0)).withUsualExtension();
        GameRecord record = conversation.inHand().copyOfRecord();
        if (withNotes) {
            reviews.addNotes(conversation, record);
        }
        RecordWriter.Saved saved = write(name, record, overwrite);
        conversation.ok();
        boolean isBare = !withNotes && record.variations() + record.comments() == 0;
        String extras = isBare || !saved.omitted().isEmpty()
                ? ""
                : ", " + Phrases.count(record.variations(), "variation") + " and "
                        + Phrases.count(record.comments(), "note");
        conversation.say("Saved " + Phrases.moves(record.game()) + extras + " to " + name.typed() + ".");
        if (!saved.omitted().isEmpty()) {
            List<String> omitted = saved.omitted().stream()
                    .sorted()
                    .map(FileCommands::describe)
                    .toList();
            conversation.say("PSQ could not hold " + Phrases.list(omitted, "or") + ". An .sgf file holds everything.");
        }
        Backup backup = saved.backup();
        if (backup != null) {
            String held = backup.reason() == Backup.Reason.MORE_THAN_A_GAME
                    ? "more than a game's moves"
                    : "moves or a result that this game lacks";
            conversation.say("The old file held " + held + ", so it is kept as " + name.folder()
                    + backup.file().getFileName() + ".");
        }
    }

    private static RecordWriter.Saved write(FileName name, GameRecord record, boolean overwrite) {
        Path file = name.toPath(SAVE);
        try {
            return overwrite
                    ? RecordWriter.overwrite(file, record)
                    : RecordWriter.create(file, record)
                            .orElseThrow(() ->
                                    name.refuse(SAVE, "it already exists. Add the word \"overwrite\" to replace it"));
        } catch (RecordException e) {
            throw name.refuse(SAVE, String.valueOf(e.getMessage()));
        }
    }

    private static String describe(PsqWriter.Omission omission) {
        return switch (omission) {
            case VARIATIONS -> "the variations";
            case COMMENTS -> "the comments";
            case OPENING -> "how the game was opened";
            case ENDING -> "how the game ended";
            case OTHER_FACTS -> "the record's other facts";
        };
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
                arguments.count() > rulesAt ? arguments.rules(rulesAt) : null,
                conversation.game().rules());
        open(conversation, read(arguments.word(0), request));
    }

    private static boolean isGame(String word) {
        return word.toLowerCase(Locale.ROOT).matches("(" + String.join("|", NamedGames.NAMES) + ")(:.*)?|[\\d,]+");
    }

    static void open(Conversation conversation, LoadedGame loaded) {
        conversation.session().load(loaded.record());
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
        GameView game = conversation.game();
        conversation.say("Loaded " + Phrases.moves(game) + " (" + game.rules() + ").");
        if (!game.isOver()) {
            conversation.display().board(game);
        }
        Replies.of(conversation).showState();
        if (!loaded.notes().isEmpty()) {
            conversation.say(String.join(" ", loaded.notes()));
        }
        describe(conversation, loaded.record());
        Replies.of(conversation).showRemarks();
    }

    /** Says what the record holds that the board does not show. */
    static void describe(Conversation conversation, GameRecord record) {
        GameView game = conversation.game();
        Setup setup = record.setup();
        if (!setup.black().isEmpty() || !setup.white().isEmpty()) {
            conversation.say(
                    "It starts from " + PositionCommands.stones(setup) + ", with " + setup.toMove() + " to move.");
        } else if (!setup.isNone()) {
            conversation.say(setup.toMove() + " moved first.");
        }
        String black = record.name(Stone.BLACK);
        String white = record.name(Stone.WHITE);
        if (!(black + white).isEmpty()) {
            conversation.say("Black was " + named(black) + " and White was " + named(white) + ".");
        }
        record.statedResult()
                .or(() -> game.isOver() ? Optional.empty() : record.resultOfMainLine())
                .ifPresent(result -> conversation.say((game.isOver() ? "The record states: " : "") + result + "."));
        if (record.isPart()) {
            conversation.say("This is a part of a larger record: its main line, and what you added.");
        }
        if (record.variations() + record.comments() > 0) {
            conversation.say("The record has " + Phrases.count(record.variations(), "variation") + " and "
                    + Phrases.count(record.comments(), "comment") + ".");
            conversation.advise("Type %s to go to its start, and %s to step through it.", "goto 0", "redo");
        }
    }

    private static String named(String name) {
        return name.isEmpty() ? "unnamed" : name;
    }
}
