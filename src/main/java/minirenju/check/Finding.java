package minirenju.check;

import java.util.List;

/**
 * The result of one check.
 *
 * @param reason what should have happened, why the check was skipped, or what a pass could not tell; may be empty
 * @param script the lines that show a failure
 * @param said what the program answered to the last of them
 */
public record Finding(Mark mark, String reason, List<String> script, List<String> said) {
    public enum Mark {
        OK("ok"),
        FAIL("FAIL"),
        SKIP("skip");

        final String word;

        Mark(String word) {
            this.word = word;
        }
    }

    static final Finding PASSED = passed("");

    static Finding passed(String doubt) {
        return new Finding(Mark.OK, doubt, List.of(), List.of());
    }

    static Finding skipped(String reason) {
        return new Finding(Mark.SKIP, reason, List.of(), List.of());
    }

    public boolean failed() {
        return mark == Mark.FAIL;
    }
}
