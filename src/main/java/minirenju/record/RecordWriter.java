package minirenju.record;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import minirenju.game.Game;
import minirenju.game.GameView;

/** Saves a game as SGF, or as PSQ when the file's name ends in {@code .psq}. A file is written whole or not at all. */
public final class RecordWriter {
    private RecordWriter() {}

    /** Saves to a new file. Returns false, with nothing written, if there is one of that name already. */
    public static boolean create(Path file, GameView game, Credits credits) throws RecordException {
        try {
            return WholeFile.create(file, contents(file, game, credits));
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    /** Saves to the file, whether or not it is there already. */
    public static void overwrite(Path file, GameView game, Credits credits) throws RecordException {
        try {
            WholeFile.replace(file, contents(file, game, credits));
        } catch (IOException failure) {
            throw RecordException.from(failure);
        }
    }

    private static byte[] contents(Path file, GameView view, Credits credits) throws RecordException {
        Game game = Game.after(view.rules(), view.moves());
        boolean psq = file.toString().toLowerCase(Locale.ROOT).endsWith(".psq");
        String text = psq ? PsqWriter.write(game, credits) : SgfWriter.write(game, credits);
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
