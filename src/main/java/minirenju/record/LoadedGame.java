package minirenju.record;

import java.util.ArrayList;
import java.util.List;
import minirenju.game.Game;

/**
 * A record that was read from a file.
 *
 * @param notes a sentence for each thing that was left out or is in doubt
 * @param isWholeFile false if the file has other games, or other text around this one
 */
public record LoadedGame(GameRecord record, List<String> notes, boolean isWholeFile) {

    /** A new game with the moves of the main line. */
    public Game game() {
        return record.game();
    }

    public LoadedGame withNote(String sentence) {
        List<String> more = new ArrayList<>(notes);
        more.add(sentence);
        return new LoadedGame(record, List.copyOf(more), isWholeFile);
    }
}
