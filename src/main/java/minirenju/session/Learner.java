package minirenju.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import minirenju.board.Point;
import minirenju.coach.Ladder;
import minirenju.coach.Lesson;
import minirenju.record.store.ProgressStore;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** The person's progress, and what is still to go into it. */
public final class Learner {
    private final ProgressStore store;
    private @Nullable Rules chosenRules;
    private OptionalInt askedLevel = OptionalInt.empty();

    // The lesson of the game in hand, and the moves that it was drawn from.
    private @Nullable Lesson lesson;
    private List<Point> taughtMoves = List.of();
    private boolean hasCountedPattern;

    Learner(@Nullable Path stateFolder) {
        store = new ProgressStore(stateFolder);
    }

    public ProgressStore progress() {
        return store;
    }

    /** What {@code play} deals: the game that was last chosen in this run, or else the one last asked of it. */
    public Rules nextGame() {
        return chosenRules != null ? chosenRules : Rules.MINI;
    }

    public void choose(Rules rules) {
        chosenRules = rules;
    }

    /** Where the person stands at this game, with any level that they have asked for. */
    public Ladder ladder(Rules rules) {
        Ladder earned = store.read().ladder(rules);
        return askedLevel.isPresent() ? earned.atLevel(askedLevel.getAsInt()) : earned;
    }

    /** Stores any level that was asked for, since a game is about to be dealt at it. */
    public Ladder takeUp(Rules rules) {
        return change(rules, UnaryOperator.identity());
    }

    /** Makes the next game so many rungs harder, or easier for a negative number. */
    public Ladder step(int rungs) {
        return change(nextGame(), ladder -> ladder.stepped(rungs));
    }

    /** The level is for the next {@code play}. It is forgotten if another game is played first. */
    public void askForLevel(int level) {
        askedLevel = OptionalInt.of(level);
    }

    public void forgetAskedLevel() {
        askedLevel = OptionalInt.empty();
    }

    /** The lesson of a game that has ended. A person's own goes into their progress, where a game counts once. */
    public Optional<Lesson> lessonOf(Line line, Supplier<Optional<Lesson>> search) {
        if (lesson == null || !taughtMoves.equals(line.game().moves())) {
            Optional<Lesson> found = search.get();
            lesson = found.orElse(null);
            taughtMoves = List.copyOf(line.game().moves());
            found.filter(taught -> line.ownMoves().contains(taught.index())).ifPresent(this::learn);
        }
        return Optional.ofNullable(lesson);
    }

    void newGame() {
        lesson = null;
        hasCountedPattern = false;
    }

    private Ladder change(Rules rules, UnaryOperator<Ladder> change) {
        Ladder changed = change.apply(ladder(rules));
        forgetAskedLevel();
        store.update(known -> changed.equals(known.ladder(rules)) ? known : known.withLadder(changed));
        return changed;
    }

    private void learn(Lesson own) {
        RetryAttempt.keep(own, store);
        if (!hasCountedPattern) {
            own.missedPattern().ifPresent(pattern -> store.update(known -> known.withMiss(pattern)));
        }
        hasCountedPattern = true;
    }
}
