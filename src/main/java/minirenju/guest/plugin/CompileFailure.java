package minirenju.guest.plugin;

import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import minirenju.player.PlayerFailure;
import minirenju.text.Decoder;

/** Source that does not compile. The message is one line, which puts the first error in a beginner's words. */
public final class CompileFailure extends IllegalArgumentException {
    private final List<String> compilerOutput;

    CompileFailure(List<Diagnostic<? extends JavaFileObject>> messages, List<SourceFile> files) {
        super("it does not compile"
                + messages.stream()
                        .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
                        .findFirst()
                        .map(error -> ": " + explain(error, files))
                        .orElse(""));
        this.compilerOutput =
                messages.stream().flatMap(message -> message.toString().lines()).toList();
    }

    /** All that the compiler said, for an author who is running it. */
    public List<String> compilerOutput() {
        return compilerOutput;
    }

    private static String explain(Diagnostic<? extends JavaFileObject> error, List<SourceFile> files) {
        String message = error.getMessage(Locale.ROOT);
        String headline = PlayerFailure.oneLine(message.lines().findFirst().orElse(""));
        String code = String.valueOf(error.getCode()).replace("compiler.err.", "");
        if (!(error.getSource() instanceof SourceFile source)) {
            return headline;
        }
        String line = "line " + error.getLineNumber() + " of " + source.path.getFileName();
        if (code.matches("illegal.char|unclosed.char.lit") && isUndecoded(source, error.getLineNumber())) {
            return line + " has a letter in another encoding than UTF-8, such as Windows-1252; save the file as UTF-8";
        }
        if (code.equals("duplicate.class")) {
            String type = headline.replaceFirst(".*[ .]", "");
            return "the class " + type + " is in " + SourceFile.declaring(List.of(type), files)
                    + "; remove all but one";
        }
        if (code.startsWith("cant.resolve")) {
            String symbol = PlayerFailure.oneLine(message.replaceFirst("(?s).*?symbol: +([^\n]*).*", "$1"));
            return line + " uses the " + symbol + ", which is unknown there; check its spelling, and that it is"
                    + " declared or imported";
        }
        return line
                + switch (code) {
                    case "expected" ->
                        " lacks " + headline.replace(" expected", "").replace("<identifier>", "a name");
                    case "premature.eof" -> " is the last, but a } is still missing";
                    case "missing.ret.stmt" -> " ends a method that must first return a value";
                    case "does.not.override.abstract" ->
                        " starts a class that lacks the method " + headline.replaceAll(".* method | in .*", "")
                                + "; check its name and its parameters";
                    case "doesnt.exist" ->
                        " needs the " + headline.replace(" does not exist", "")
                                + "; check its spelling, or include its source or its jar";
                    default -> " has the error \"" + headline + "\"";
                };
    }

    private static boolean isUndecoded(SourceFile source, long lineNumber) {
        return source.text.lines().skip(lineNumber - 1).limit(1).anyMatch(line -> line.indexOf(Decoder.UNDECODED) >= 0);
    }
}
