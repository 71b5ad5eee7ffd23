package minirenju.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import minirenju.analysis.Analyst;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.Workers;

/** Finds the {@link Lesson} of a move, and the moves of a game that have the most to teach. */
public final class Tutor {
    /** The work for a close look at one move, where proofs are within reach and where they are not. */
    private static final Duration PROVING_WORK = Duration.ofMillis(300);

    private static final Duration JUDGING_WORK = Duration.ofMillis(800);

    /** There is work for so many, but most games need only one or two. */
    private static final int CLOSE_LOOKS = 6;

    /** A game is seldom lost long before its end, so only a side's last so many moves are looked at. */
    private static final int MOST_MOVES = 20;

    /** A beginner can follow a diagram with this many numbers. */
    private static final int PLAIN_NUMBERS = 5;

    /** With a smaller share of the points, a game is as good as lost. */
    private static final double HOPELESS = 0.1;

    /** The kinds of lesson, most useful first. */
    private enum Use {
        /** The mover could have won in one or two. */
        QUICK_WIN,
        /** The move threw the game away, by a pattern of a few stones. */
        TURNING_POINT,
        /** The game was lost against perfect play, but a pattern could have been blocked. */
        UNBLOCKED_PATTERN,
        /** The move is proven to throw the game away, but it takes long reading to see why. */
        DEEP_TURNING_POINT,
        /** The move lost faster or won more slowly, for a reason that takes some reading. */
        SLIP,
        /** Nothing was better, but the move shows the pattern that decided the game. */
        DECIDING_PATTERN,
        /** The move seems to throw the game away, but there is neither a proof nor a short line to show it. */
        OBSCURE_TURNING_POINT,
        /** A side's first stone: there is no pattern yet, and the lesson would be the same in every game. */
        FIRST_STONE,
        NONE
    }

    /** In a game that was lost anyway the first pattern matters most, since the later ones follow from it. */
    private static final Set<Use> EARLIEST_FIRST = Set.of(Use.UNBLOCKED_PATTERN, Use.DECIDING_PATTERN);

    private static final Comparator<Lesson> MOST_USEFUL_FIRST = Comparator.comparing(Tutor::useOf)
            .thenComparingInt(Tutor::movesToRead)
            .thenComparingInt(lesson -> EARLIEST_FIRST.contains(useOf(lesson)) ? lesson.index() : 0)
            .thenComparing(lesson -> lesson.missed().orElse(Motif.CHAIN))
            .thenComparingDouble(lesson -> -lesson.cost())
            .thenComparingInt(lesson -> -lesson.index());

    private Tutor() {}

    /** Enough for a glance at each move of a game, and then the close looks. */
    public static Duration usualWork(Rules rules) {
        return closeLook(rules).multipliedBy(CLOSE_LOOKS + 1);
    }

    static Duration closeLook(Rules rules) {
        return Analyst.isProvable(new Game(rules)) ? PROVING_WORK : JUDGING_WORK;
    }

    /** The index is in the game's moves, from 0. */
    public static Lesson ofMove(GameView game, int index, Budget budget) {
        Budget look = budget.upTo(closeLook(game.rules()));
        return new Judge(Game.copyOf(game, index), look.limits().work())
                .lessonOf(game.moves().get(index), look);
    }

    /** For a mistake that was kept. The search is the one that found it, and nobody can stop it. */
    public static Lesson ofMistake(Snapshot before, Point played) {
        Budget budget = new Budget(Limits.ofWork(closeLook(before.rules())), Monitor.NONE);
        return ofMove(before.game().after(played), before.moves().size(), budget);
    }

    /**
     * The lessons of these sides' moves, most useful first. The first has had a close look, and the others perhaps only
     * a glance. There are none if the sides have not moved since the opening.
     *
     * @param first the number of moves in the opening, which the players did not choose
     */
    public static List<Lesson> ofGame(GameView game, int first, Set<Stone> sides, Budget budget) {
        List<Integer> indices = IntStream.iterate(game.moves().size() - 1, index -> index >= first, index -> index - 1)
                .filter(index -> sides.contains(game.moverOf(index)))
                .limit(MOST_MOVES)
                .boxed()
                .toList();
        double part = 1.0 / (CLOSE_LOOKS + 1);
        List<Lesson> glances =
                new ArrayList<>(Workers.map(indices, budget.share(part), (index, share) -> ofMove(game, index, share)));
        glances.sort(mostPromisingFirst(glances));
        boolean provable = Analyst.isProvable(new Game(game.rules()));
        List<Lesson> close = new ArrayList<>();
        for (Lesson glance : List.copyOf(glances)) {
            boolean wanted = close.isEmpty()
                    || MOST_USEFUL_FIRST.compare(glance, close.get(0)) < 0
                    || (!glance.proven() && (provable || useOf(close.get(0)).compareTo(Use.UNBLOCKED_PATTERN) > 0));
            if (wanted && budget.used() < 1 - part) {
                Lesson closer = ofMove(game, glance.index(), budget);
                if (budget.wasStopped()) {
                    break;
                }
                glances.remove(glance);
                close.add(closer);
                close.sort(MOST_USEFUL_FIRST);
            }
        }
        Stream<Lesson> others = Stream.concat(close.stream().skip(1), glances.stream());
        return Stream.concat(close.stream().limit(1), others.sorted(MOST_USEFUL_FIRST))
                .toList();
    }

    /** Of a game's lessons, those to retry: the first if it has a better move, and each that threw the game away. */
    public static List<Lesson> mistakes(List<Lesson> lessons) {
        return lessons.stream()
                .filter(lesson -> lesson.equals(lessons.get(0))
                        ? lesson.better().isPresent()
                        : lesson.is(Grade.BLUNDER) || useOf(lesson).compareTo(Use.TURNING_POINT) <= 0)
                .toList();
    }

    /** For a move in a game that was already lost: the most useful of the earlier lessons that have a better move. */
    public static Optional<Lesson> earlierChance(Lesson lesson, List<Lesson> lessons) {
        return lessons.stream()
                .filter(earlier -> lesson.wasAlreadyLost() && earlier.side() == lesson.side())
                .filter(earlier ->
                        earlier.index() < lesson.index() && earlier.better().isPresent())
                .findFirst();
    }

    private static Use useOf(Lesson lesson) {
        Optional<Combination> win = lesson.win().filter(Combination::isReadable);
        boolean plain = win.isPresent() && lesson.numbered().size() <= PLAIN_NUMBERS;
        boolean immediate = win.filter(Combination::isImmediate).isPresent();
        if (lesson.better().isEmpty()) {
            return plain && win.get().side() != lesson.side() ? Use.DECIDING_PATTERN : Use.NONE;
        }
        if (Grade.isQuickWin(lesson.better().get().value(), lesson.side())) {
            return Use.QUICK_WIN;
        }
        boolean threwAway = lesson.cost() >= HOPELESS
                || (lesson.cost() > 0 && lesson.allowed().isPresent());
        if (threwAway && (plain || !hasNoStone(lesson))) {
            Use deep = lesson.is(Grade.BLUNDER) ? Use.DEEP_TURNING_POINT : Use.OBSCURE_TURNING_POINT;
            return plain ? Use.TURNING_POINT : deep;
        }
        if (immediate && lesson.allowed().isPresent()) {
            return Use.UNBLOCKED_PATTERN;
        }
        return hasNoStone(lesson) ? Use.FIRST_STONE : plain ? Use.SLIP : Use.NONE;
    }

    private static boolean hasNoStone(Lesson lesson) {
        return lesson.index() < 2
                && lesson.before().setup().stonesOf(lesson.side()).isEmpty();
    }

    private static int movesToRead(Lesson lesson) {
        return lesson.win()
                .filter(Combination::isReadable)
                .map(win -> win.numbered().size())
                .orElse(Integer.MAX_VALUE);
    }

    /** After the faults that a glance shows come the moves nearest to where the game seemed lost, or was proven so. */
    private static Comparator<Lesson> mostPromisingFirst(List<Lesson> glances) {
        int seemed = lastAbove(HOPELESS, glances) + 1;
        int proven = lastAbove(0, glances) + 1;
        return Comparator.comparing((Lesson glance) -> Collections.min(List.of(useOf(glance), Use.SLIP)))
                .thenComparingInt(
                        glance -> Math.min(Math.abs(glance.index() - proven), Math.abs(glance.index() - seemed)));
    }

    private static int lastAbove(double share, List<Lesson> glances) {
        return glances.stream()
                .filter(glance -> glance.played().value().shareOf(glance.side()) > share)
                .mapToInt(Lesson::index)
                .max()
                .orElse(0);
    }
}
