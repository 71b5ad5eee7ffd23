package minirenju.player.builtin;

import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.search.Limits;

/** Plays at one {@link Level}: as {@code expert} with less thinking, and now and then with none. */
public final class LevelPlayer implements Player {
    /** From this level up, overlooking a win in one would look like a fault of the program, and not like a slip. */
    private static final int ALWAYS_BLOCKS = 6;

    private final int number;
    private final ExpertPlayer thinker;

    public LevelPlayer(int number, long tableBytes) {
        this.number = number;
        boolean top = number == Roster.LEVELS;
        this.thinker = new ExpertPlayer(top ? tableBytes : Math.min(tableBytes, Analyst.SMALL_TABLE_BYTES));
    }

    @Override
    public String name() {
        return Roster.LEVEL + number;
    }

    @Override
    public String description() {
        return Level.description(number);
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        if (number == Roster.LEVELS) {
            return thinker.choose(game, turn);
        }
        Level level = Level.of(number, game.rules());
        if (turn.random().nextDouble() < level.lapse() && !mustBlock(game)) {
            return Glance.choose(game, level.blindness(), turn.random());
        }
        // A time limit may shorten the search but never lengthen it, since that would make the level stronger.
        return thinker.choose(
                game, turn, new Limits(turn.timeLimit().orElse(Limits.FOR_EVER), level.work(), Integer.MAX_VALUE, 1));
    }

    private boolean mustBlock(GameView game) {
        return number >= ALWAYS_BLOCKS
                && !new Prospects(game, game.toMove().opponent()).wins().isEmpty();
    }
}
