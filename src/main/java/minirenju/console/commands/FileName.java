package minirenju.console.commands;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import minirenju.console.Refusal;
import minirenju.text.Decoder;
import minirenju.text.Text;

/** A file's name as it was typed, which is how replies give it back. */
record FileName(String typed) {

    /** The name with {@code .sgf} added, if it has no extension and could be a file's. */
    FileName withUsualExtension() {
        String last = typed.substring(folder().length());
        boolean folder = last.isEmpty() || last.equals(".") || typed.equals("~");
        return folder || last.lastIndexOf('.') > 0 ? this : new FileName(typed + ".sgf");
    }

    /** The path, with {@code ~/} for the home folder. The verb is for the refusal of a name that cannot be one. */
    Path toPath(String verb) {
        if (!Text.printable(typed).equals(typed)) {
            throw refuse(verb, "the name has a control character in it");
        }
        if (typed.indexOf(Decoder.UNDECODED) >= 0) {
            throw refuse(verb, "the name has letters that cannot be read in this locale or encoding");
        }
        if (!typed.isEmpty() && folder().equals(typed)) {
            throw refuse(verb, "it is the name of a folder");
        }
        // Java looks for a relative name under its own spelling of the current folder, which would then be wrong.
        if (!new File(expanded()).isAbsolute() && System.getProperty("user.dir").indexOf(Decoder.UNDECODED) >= 0) {
            throw refuse(verb, "the current folder's name cannot be spelled in this locale");
        }
        try {
            return Path.of(expanded());
        } catch (InvalidPathException e) {
            throw refuse(verb, "the name cannot be spelled on this system in this locale");
        }
    }

    /** Whether there is a file of this name, as it stands or with the usual extension. */
    boolean exists() {
        return new File(expanded()).exists() || new File(withUsualExtension().expanded()).exists();
    }

    /** The name up to and including its last separator. */
    String folder() {
        return typed.substring(0, Math.max(typed.lastIndexOf('/'), typed.lastIndexOf(File.separatorChar)) + 1);
    }

    /** The name with the home folder in place of a leading {@code ~}. */
    String expanded() {
        boolean atHome = typed.equals("~") || typed.startsWith("~/") || typed.startsWith("~" + File.separator);
        return atHome ? home() + typed.substring(1) : typed;
    }

    Refusal refuse(String verb, String reason) {
        return Refusal.sorry("cannot " + verb + " \"" + typed + "\": " + reason);
    }

    /** A shell goes by HOME, and Java does not. */
    private static String home() {
        String home = System.getenv("HOME");
        return home == null || home.isEmpty() ? System.getProperty("user.home") : home;
    }
}
