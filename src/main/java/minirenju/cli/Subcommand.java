package minirenju.cli;

/** One thing that the program can do. A subclass declares each of its flags as a field, by a call to {@link #flags}. */
public abstract class Subcommand {
    protected final Flags flags = new Flags();

    /** Does the work, once the flags have their values, and returns the exit status. */
    protected abstract int run();
}
