package minirenju.search;

/** Whoever waits for a search. It is called from the searching threads. */
public interface Monitor {
    Monitor NONE = new Monitor() {};

    default boolean stopRequested() {
        return false;
    }

    default void report(Progress progress) {}
}
