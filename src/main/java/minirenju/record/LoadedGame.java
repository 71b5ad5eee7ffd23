package minirenju.record;

import java.util.ArrayList;
import java.util.List;
import minirenju.game.Game;

/**
 * A game read from a file.
 *
 * @param openingStones how many of the first moves are marked as given, and not chosen by the players
 * @param notes a sentence for each thing that was left out or is in doubt
 */
public record LoadedGame(Game game, int openingStones, List<String> notes) {

    public LoadedGame withNote(String sentence) {
        List<String> more = new ArrayList<>(notes);
        more.add(sentence);
        return new LoadedGame(game, openingStones, List.copyOf(more));
    }
}
