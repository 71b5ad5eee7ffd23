package minirenju.check;

/** Looks for a shorter script that still fails, where a game of legal moves should have gone on. */
final class Shrinker {
    private static final int MAX_RUNS = 60;

    private Shrinker() {}

    /** Leaves out ever smaller pieces. Only a piece that keeps the later stones' colours can go from the middle. */
    static Finding shrink(Examiner examiner, Finding failure) {
        Finding shortest = failure;
        int runs = failure.failed() && goesOn(new Script(failure.script())) ? 0 : MAX_RUNS;
        for (int count = Integer.highestOneBit(failure.script().size()); count > 0; count /= 2) {
            for (int from = shortest.script().size() - count; from >= 0 && runs < MAX_RUNS; from -= count) {
                Script shorter = new Script(shortest.script()).without(from, count);
                if ((count > 1 || from == shorter.size()) && shorter.size() > 0 && goesOn(shorter)) {
                    Transcript run = examiner.run(shorter);
                    // A program that hangs gets few tries, since each is a long wait.
                    runs += run.hung() ? MAX_RUNS / 2 : 1;
                    shortest = examiner.judge(shorter, run).orElse(shortest);
                }
            }
        }
        return shortest;
    }

    private static boolean goesOn(Script script) {
        return script.turns() == script.size() && !script.game().isOver();
    }
}
