package minirenju.guest.plugin;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.stream.Stream;
import minirenju.player.PlayerFailure;

/** Says where a plug-in went wrong, by its own lines and none of ours or the JDK's. */
final class Traces {
    private static final int MAX_FRAMES = 20;

    private Traces() {}

    /** Without the exceptions that only wrap what a constructor or a static initializer threw. */
    static Throwable unwrapped(Throwable thrown) {
        boolean wrapper = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wrapper && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    static String whatItDid(Throwable thrown) {
        String deed =
                thrown instanceof NoClassDefFoundError && thrown.getCause() instanceof ClassNotFoundException missing
                        ? ApiCheck.missing(String.valueOf(missing.getMessage()))
                        : PlayerFailure.oneLine("threw " + thrown);
        return deed + place(thrown.getStackTrace());
    }

    /** The innermost line of the plug-in's code, ready to end a message, or nothing. */
    static String place(StackTraceElement[] stack) {
        return own(stack).findFirst().map(frame -> " " + line(frame)).orElse("");
    }

    static List<String> frames(StackTraceElement[] stack) {
        return own(stack)
                .limit(MAX_FRAMES)
                .map(frame -> frame.getClassName() + "." + frame.getMethodName() + line(frame))
                .toList();
    }

    private static String line(StackTraceElement frame) {
        return PlayerFailure.oneLine("(" + frame.getFileName() + ":" + frame.getLineNumber() + ")");
    }

    private static Stream<StackTraceElement> own(StackTraceElement[] stack) {
        return Stream.of(stack)
                .filter(frame -> PluginLoader.NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0);
    }
}
