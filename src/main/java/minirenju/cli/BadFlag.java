package minirenju.cli;

import java.util.function.Supplier;

/** A flag that cannot be used. It ends the program with one line on standard error and status 2. */
public final class BadFlag extends RuntimeException {

    public BadFlag(String reason) {
        super(reason);
    }

    public BadFlag(String flag, Object value, String reason) {
        this("cannot use " + flag + " " + value + ": " + reason);
    }

    /** Runs code that uses a flag's value, and reports its {@link IllegalArgumentException} as a bad flag. */
    public static <T> T unless(String flag, Object value, Supplier<T> use) {
        try {
            return use.get();
        } catch (IllegalArgumentException e) {
            throw new BadFlag(flag, value, String.valueOf(e.getMessage()));
        }
    }
}
