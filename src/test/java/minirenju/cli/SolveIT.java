package minirenju.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import minirenju.Program;
import minirenju.Program.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SolveIT {
    @Test
    void eachKindOfLineGetsItsAnswerAndABadOneOnlyChangesTheStatus() {
        String lines =
                "\uFEFFb2 a2 a1 b1\r\n\r\n# a comment\r\nb2 b2\r\nb2 a2 a1 b1 c3\r\n" + "a".repeat(5000) + "\r\n-";
        Result result = solve(lines, "--game", "tictactoe");
        List<String> answers = result.out().lines().toList();
        assertThat(answers).hasSize(5);
        assertThat(answers.get(0)).isEqualTo("""
                {"line":1,"result":"win","winner":"black","in":1,"exact":true,"moves":[[0,2]]}""");
        assertThat(answers.get(1))
                .startsWith("{\"line\":4,\"result\":\"error\",\"message\":")
                .contains("taken");
        assertThat(answers.get(2)).isEqualTo("{\"line\":5,\"result\":\"over\",\"winner\":\"black\"}");
        assertThat(answers.get(3)).contains("longer than 4096");
        assertThat(answers.get(4)).startsWith("{\"line\":7,\"result\":\"draw\"");
        assertThat(result.status()).isEqualTo(1);
        assertThat(result.err()).isEmpty();
    }

    @Test
    void knownValuesComeInOrderWhateverTheThreads() throws IOException {
        List<String[]> known = Files.readAllLines(Path.of("src/test/resources/positions/mini-values.tsv")).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .filter(row -> row[2].matches("[1-4]"))
                .limit(30)
                .toList();
        String input = String.join("\n", known.stream().map(row -> row[0]).toList());
        Result result = solve(input, "--threads", "3");
        assertThat(result).isEqualTo(solve(input, "--threads", "1"));
        assertThat(result.out().lines().map(line -> json(line).get("in").getAsString()))
                .hasSize(30)
                .isEqualTo(known.stream().map(row -> row[2]).toList());
    }

    @Test
    void everyMoveIsAnsweredInEitherFormat() {
        JsonObject answer = json(solve("b2a2a1c3", "--game", "tictactoe", "--all-moves", "--winner-only")
                .out());
        assertThat(answer.getAsJsonArray("all"))
                .extracting(move -> move.getAsJsonObject().get("result").getAsString())
                .containsExactly("draw", "draw", "draw", "win", "win");
        assertThat(solve("b2a2a1c3", "--game", "tictactoe", "--all-moves", "--format", "text")
                        .out())
                .startsWith("1: Black wins in 2. Line: ")
                .endsWith(" After 1 2: Draw. After 2 1: Black wins in 2. After 2 2: Black wins in 2.\n");
    }

    @Test
    void anAnswerComesBeforeTheNextLineIsSent() throws IOException {
        Process solver =
                Program.jar("solve", "--game", "gomoku", "--time", "0.01").start();
        try (Writer in = solver.outputWriter();
                BufferedReader out = solver.inputReader()) {
            for (int line = 1; line <= 2; line++) {
                in.append("h8\n").flush();
                assertThat(out.readLine()).isEqualTo("{\"line\":" + line + ",\"result\":\"unknown\"}");
            }
        }
        assertThat(Program.statusOf(solver)).isZero();
    }

    private static JsonObject json(String line) {
        return JsonParser.parseString(line).getAsJsonObject();
    }

    private static Result solve(String input, String... flags) {
        ProcessBuilder solver = Program.jar("solve");
        solver.command().addAll(List.of(flags));
        return Program.run(solver, input);
    }
}
