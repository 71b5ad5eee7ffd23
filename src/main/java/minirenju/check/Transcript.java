package minirenju.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import minirenju.board.Stone;
import minirenju.guest.process.BatchRun;

/**
 * One run's output, cut into turns wherever the prompt changes sides. Counting turns, and not prompts, lets a program
 * repeat its prompt. Turn 0 starts at the first prompt after the greeting, and holds the reply to the first line.
 */
final class Transcript {
    static final String COLOUR = "\\e\\[[0-9;?]*[A-Za-z]";

    /** Not the end of {@code <ROW>}, nor a stone that is marked {@code <B>}. It may follow a code that erases. */
    static final Pattern PROMPT_ANYWHERE =
            Pattern.compile("(?:(?<![A-Z<])|(?<=\\e\\[[0-9;]{0,9}[A-Z]))([BW])(?:" + COLOUR + ")*>");

    /** For a program that mentions a prompt whenever it replies. */
    static final Pattern PROMPT_STARTING_LINE =
            Pattern.compile("(?:(?<=\\n)|\\G)(?: |" + COLOUR + ")*+([BW])(?:" + COLOUR + ")*>");

    private final String output;
    private final BatchRun end;
    private final List<MatchResult> prompts;
    private final List<MatchResult> turns = new ArrayList<>();

    /** @param greetingTurns how many changes of side to pass over, since a greeting may mention the prompts */
    Transcript(StudentProgram.Run run, Pattern prompt, int greetingTurns) {
        output = run.output();
        end = run.end();
        prompts = prompt.matcher(output).results().toList();
        for (MatchResult next : prompts) {
            if (turns.isEmpty() || side(turns.get(turns.size() - 1)) != side(next)) {
                turns.add(next);
            }
        }
        turns.subList(0, Math.min(greetingTurns, turns.size())).clear();
    }

    BatchRun end() {
        return end;
    }

    boolean hung() {
        return end.ending() == BatchRun.Ending.OUT_OF_TIME;
    }

    int prompts() {
        return prompts.size();
    }

    int turns() {
        return turns.size();
    }

    boolean endsWithPromptFor(Stone side) {
        return !turns.isEmpty() && side(turns.get(turns.size() - 1)) == side;
    }

    String greeting() {
        return turns.isEmpty() ? output : output.substring(0, turns.get(0).start());
    }

    /** What it said in this turn, up to the other side's prompt or the end of the output. */
    String during(int turn) {
        return from(turn, turn + 1 < turns() ? turns.get(turn + 1).start() : output.length());
    }

    /** What it said from the start of this turn up to its last prompt, whatever prompts that mentions. */
    String since(int turn) {
        return from(
                turn, prompts.isEmpty() ? 0 : prompts.get(prompts.size() - 1).start());
    }

    /** How the run ended, if that was not by an exit with the status that {@code quit} gives. */
    Optional<String> mishap(int usualStatus) {
        return switch (end.ending()) {
            case OUT_OF_TIME -> Optional.of("it did not end in time");
            case TOO_MUCH_OUTPUT -> Optional.of("it printed without end");
            case EXITED ->
                Optional.of("it crashed with exit status " + end.status()).filter(crash -> end.status() != usualStatus);
        };
    }

    private String from(int turn, int to) {
        int start = turn < 0 || turn >= turns() ? to : turns.get(turn).end();
        return output.substring(Math.min(start, to), to);
    }

    private static Stone side(MatchResult prompt) {
        return prompt.group(1).equals("B") ? Stone.BLACK : Stone.WHITE;
    }
}
