package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import minirenju.Program;
import minirenju.Program.Result;
import minirenju.match.OpeningFile;
import minirenju.rules.NamedGames;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands in which the engine plays itself, through the built jar. */
class SelfPlayIT {
    @TempDir
    Path folder;

    @Test
    void trainingKeepsItsGamesAndNamesALineThatIsNone() throws IOException {
        Result trained = run("train", folder.toString(), "--games", "5", "--nodes", "200");
        assertThat(trained.status()).isZero();
        assertThat(trained.out()).startsWith("gomoku-value.txt: ").contains("\ngomoku-policy.txt: ");
        assertThat(folder.resolve("gomoku-value.txt")).content().startsWith("own foul ");

        Path games = folder.resolve("freestyle-15x15-games.txt");
        Files.writeString(games, Files.readString(games) + "7 7\n");
        assertThat(run("train", folder.toString(), "--games", "0"))
                .isEqualTo(new Result(2, "", "minirenju: line 6 of " + games + " is not a game\n"));
    }

    @Test
    void aMatchCanReadTheOpenings() throws IOException {
        Result made = run("openings", "--count", "1", "--game", "gomoku:10");
        assertThat(made.out()).hasLineCount(1);
        Path file = Files.writeString(folder.resolve("openings"), made.out());
        assertThat(OpeningFile.read(file, NamedGames.parse("gomoku:10"))).isNotNull();
    }

    @Test
    void refusesGamesThatTheWeightsAreNotFor() {
        Result refused = run("openings", "--game", "mini");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).hasLineCount(1).contains("it takes five in a row");
    }

    private static Result run(String... flags) {
        return Program.run(Program.jar(flags), "");
    }

    @Test
    void trainingAgainAddsNewGames() throws IOException {
        run("train", folder.toString(), "--games", "2", "--nodes", "50");
        run("train", folder.toString(), "--games", "2", "--nodes", "50");
        assertThat(Files.readAllLines(folder.resolve("freestyle-15x15-games.txt")))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }
}
