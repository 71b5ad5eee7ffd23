package minirenju.guest.plugin;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import minirenju.player.PlayerFailure;

/** Shows a plug-in's author the stack trace of the first failure of each kind. */
final class FirstTraces implements BiConsumer<PlayerFailure, List<String>> {
    private final Set<String> shown = new HashSet<>();
    private final Consumer<String> out;

    FirstTraces(Consumer<String> out) {
        this.out = out;
    }

    /** An exception's kind is its class and its line. Running out of time is one kind, wherever it happens. */
    @Override
    public synchronized void accept(PlayerFailure failure, List<String> trace) {
        if (trace.isEmpty()) {
            return;
        }
        boolean late = failure.blame() == PlayerFailure.Blame.LATENESS;
        if (shown.add(late ? "late" : failure.whatItDid().split(":", 2)[0] + trace.get(0))) {
            out.accept(failure.getMessage());
            trace.forEach(out);
        }
    }
}
