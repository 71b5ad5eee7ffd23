package minirenju.search;

/** Hears of a search's progress, and can ask it to stop. It is called from the searching threads. */
public interface Monitor {
    Monitor NONE = new Monitor() {};

    default boolean stopRequested() {
        return false;
    }

    default void report(SearchReport progress) {}
}
