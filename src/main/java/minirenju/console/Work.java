package minirenju.console;

import minirenju.search.Budget;

/** A search that someone is waiting for. At a terminal its reports feed a live line, and Ctrl-C asks it to stop. */
public interface Work extends Budget.Watcher, AutoCloseable {

    /** Takes the live line away. */
    @Override
    default void close() {}
}
