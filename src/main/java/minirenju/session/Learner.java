package minirenju.session;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import minirenju.board.Point;
import minirenju.coach.Ladder;
import minirenju.coach.Lesson;
import minirenju.coach.Tutor;
import minirenju.record.store.Progress.Mistake;
import minirenju.record.store.ProgressStore;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** The person's progress, and what is still to go into it. */
public final class Learner {
    private final ProgressStore store;
    private @Nullable Rules chosenRules;
    private OptionalInt askedLevel = OptionalInt.empty();

    /** The mistakes whose answers have been shown since the last game began. */
    private final Set<Mistake> shown = new HashSet<>();

    // The lessons of the game in hand, and the moves that they were drawn from.
    private List<Lesson> lessons = List.of();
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
        return chosenRules != null ? chosenRules : store.read().lastPlayed().orElse(Rules.MINI);
    }

    public void choose(Rules rules) {
        chosenRules = rules;
    }

    /** Where the person stands at this game, with any level that they have asked for. */
    public Ladder ladder(Rules rules) {
        Ladder earned = store.read().ladder(rules);
        return askedLevel.isPresent() ? earned.atLevel(askedLevel.getAsInt()) : earned;
    }

    /** Stores the game and any level that was asked for, since it is about to be dealt. */
    public Ladder takeUp(Rules rules) {
        store.update(known -> known.withLastPlayed(rules));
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

    /** The lessons of a game that has ended. A person's own go into their progress, where a game counts once. */
    public List<Lesson> lessonsOf(Line line, Supplier<List<Lesson>> search) {
        if (lessons.isEmpty() || !taughtMoves.equals(line.game().moves())) {
            lessons = search.get();
            taughtMoves = List.copyOf(line.game().moves());
            List<Lesson> own = Tutor.mistakes(lessons).stream()
                    .filter(lesson -> line.ownMoves().contains(lesson.index()))
                    .toList();
            keep(own);
            if (!hasCountedPattern && !own.isEmpty()) {
                hasCountedPattern = true;
                own.get(0)
                        .missed()
                        .ifPresent(motif -> store.update(
                                known -> known.withMiss(motif.nameIn(line.game().rules()))));
            }
        }
        return lessons;
    }

    /** Stores these mistakes, so that {@code retry} offers them next and in this order. */
    public void keep(List<Lesson> mistakes) {
        store.update(
                known -> known.withMistakes(mistakes.stream().map(Mistake::of).toList()));
    }

    public void show(Mistake mistake) {
        shown.add(mistake);
    }

    public boolean wasShown(Mistake mistake) {
        return shown.contains(mistake);
    }

    void newGame(Origin origin, Rules rules) {
        lessons = List.of();
        hasCountedPattern = false;
        if (origin != Origin.EXERCISE) {
            choose(rules);
            shown.clear();
        }
    }

    private Ladder change(Rules rules, UnaryOperator<Ladder> change) {
        Ladder changed = change.apply(ladder(rules));
        forgetAskedLevel();
        store.update(known -> changed.equals(known.ladder(rules)) ? known : known.withLadder(changed));
        return changed;
    }
}
