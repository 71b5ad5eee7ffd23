package minirenju.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minirenju.board.Point;
import minirenju.console.commands.Commands;
import minirenju.console.commands.Completions;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Roster;
import minirenju.player.Turn;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandTableTest {
    private final Completions completions = new Completions(Commands.table(), Roster.builtIn());

    static List<Named<Command>> commands() {
        return Commands.table().all().stream()
                .map(command -> Named.of(command.name(), command))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpThatFitsAndAPlaceInTheReference(Command command) throws IOException {
        String name = command.names().get(0);
        String help = TestConsole.transcript("? all\nhelp " + name);

        assertThat(help).contains("\n" + command.usage() + " ", "\nUsage: " + command.usage(), "\nExample: " + name);
        assertThat(help.lines()).allMatch(line -> line.length() < 80);
        assertThat(Files.readString(Path.of("docs/commands.md")))
                .contains("`" + command.usage().replace("|", "\\|") + "`");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "print x; print [moves]",
                "new renju x y; new [GAME] [fair|swap2]",
                "new renju x; new [GAME] [fair|swap2]",
                "save; save FILE [notes] [overwrite]",
                "? x; ? [all]",
                "resign now; resign"
            })
    void aMisuseGetsTheTrueUsage(String line, String usage) {
        assertThat(TestConsole.run(null, line)).endsWith("Huh? Usage: " + usage + "\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"load my game.sgf", "load 'my game.sgf'", "load my\\ game.sgf", "load a b c d", "save my game"})
    void aNameWithSpacesIsToldOfDoubleQuotes(String line) {
        assertThat(TestConsole.run(null, line)).endsWith("Put a name with spaces in double quotes.\n");
    }

    @ParameterizedTest
    @CsvSource({
        "swap2, three stones",
        "gomoku, 15x15",
        "standard, wins nothing",
        "open two, block it now",
        "Double-Threat, two threats",
        "double three, limits on Black"
    })
    void helpKnowsTheGamesAndTheWordsOfTheLessons(String topic, String words) {
        String help = TestConsole.run(null, "help " + topic);
        assertThat(help).contains("Ok.\n", words);
        assertThat(help.lines()).allMatch(line -> line.length() < 80);
    }

    @ParameterizedTest
    @CsvSource({
        "computer level easy, White: level:2",
        "computer level Hard black, Black: level:6",
        "go level easy, plays"
    })
    void aLevelCanBeNamedWhereverAPlayerIs(String line, String reply) {
        assertThat(TestConsole.run(null, line)).contains(reply);
    }

    @Test
    void topicsAndALongDescriptionFitTheWindow() {
        Player wordy = new Player() {
            @Override
            public String name() {
                return "wordy";
            }

            @Override
            public String description() {
                return "plays on and on ".repeat(8) + "z".repeat(90);
            }

            @Override
            public Point choose(GameView game, Turn turn) {
                return game.legalMoves().get(0);
            }
        };
        byte[] script = "help rules\nhelp renju\nhelp levels\nnotation letters\nhelp\nplayers".getBytes(UTF_8);
        String text = TestConsole.transcript(script, Roster.builtIn().with("wordy", () -> wordy));

        assertThat(text).contains("double three", "level:8", "\"move f6\"").doesNotContain("Huh?");
        assertThat(text.replaceAll("\\s", "")).contains(wordy.description().replace(" ", ""));
        assertThat(text.lines()).allMatch(line -> line.length() < 80);
    }

    @Test
    void completesCommandsAndTheirArguments() {
        assertThat(offered("M")).containsExactly("move");
        assertThat(offered("help", "un")).containsExactly("undo");
        assertThat(offered("undo", "")).containsExactly("all");
        assertThat(offered("new", "g")).containsExactly("gomoku");
        assertThat(offered("computer", "b")).containsExactly("black", "both");
        assertThat(offered("save", "game", "")).containsExactly("notes", "overwrite");
        assertThat(offered("load", "game", "r")).containsExactly("renju");
    }

    @Test
    void offersNothingThatWouldBeRefused() {
        assertThat(offered("computer", "WHITE", "greedy", "")).containsExactly("on", "off");
        assertThat(offered("new", "mini", "")).containsExactly("fair", "swap2");
        assertThat(offered("new", "mini", "fair", "")).isEmpty();
        assertThat(offered("move", "")).isEmpty();
        assertThat(offered("history", "")).isEmpty();
        assertThat(offered("dance", "")).isEmpty();
    }

    @Test
    void completesFilesAndFolders(@TempDir Path folder) throws IOException {
        Files.createFile(folder.resolve("a game.sgf"));
        Files.createFile(folder.resolve(".hidden"));
        Files.createDirectory(folder.resolve("old"));

        assertThat(completions.after(List.of("load"), folder + "/"))
                .containsExactlyInAnyOrder(
                        new Completions.Word(folder + "/a game.sgf", "", true),
                        new Completions.Word(folder + "/old/", "", false));
        assertThat(offered("save", folder + "/.")).containsExactly(folder + "/.hidden");
        assertThat(offered("load", folder + "/none/")).isEmpty();
    }

    private List<String> offered(String... words) {
        int last = words.length - 1;
        return completions.after(List.of(words).subList(0, last), words[last]).stream()
                .map(Completions.Word::text)
                .toList();
    }
}
