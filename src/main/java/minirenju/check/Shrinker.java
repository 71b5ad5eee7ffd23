package minirenju.check;

import java.util.Optional;

/** Looks for a shorter script that still fails, where a game of legal moves should have gone on. */
final class Shrinker {
    private static final int MAX_RUNS = 60;

    private final Examiner examiner;
    private Finding shortest;
    private int runs;

    private Shrinker(Examiner examiner, Finding failure) {
        this.examiner = examiner;
        this.shortest = failure;
    }

    static Finding shrink(Examiner examiner, Finding failure) {
        Shrinker shrinker = new Shrinker(examiner, failure);
        if (failure.failed() && goesOn(shrinker.script())) {
            shrinker.cutTheEnd();
            shrinker.cutTheMiddle();
        }
        return shrinker.shortest;
    }

    private void cutTheEnd() {
        int passing = 0;
        while (script().size() - passing > 1) {
            int half = (passing + script().size()) / 2;
            passing = stillFails(script().first(half)) ? passing : half;
        }
    }

    /** An even number of lines goes at a time, so that the later stones keep their colours. */
    private void cutTheMiddle() {
        for (int count = 32; count >= 2; count /= 2) {
            int from = 0;
            while (from + count < script().size()) {
                from += stillFails(script().without(from, count)) ? 0 : count;
            }
        }
    }

    private boolean stillFails(Script shorter) {
        if (runs >= MAX_RUNS || !goesOn(shorter)) {
            return false;
        }
        Transcript run = examiner.run(shorter);
        // A program that hangs gets few tries, since each is a long wait.
        runs += run.hung() ? MAX_RUNS / 2 : 1;
        Optional<Finding> failure = examiner.judge(shorter, run);
        shortest = failure.orElse(shortest);
        return failure.isPresent();
    }

    private Script script() {
        return new Script(shortest.script());
    }

    private static boolean goesOn(Script script) {
        return script.turns() == script.size() && !script.game().isOver();
    }
}
