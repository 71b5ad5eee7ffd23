package minirenju.record.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import minirenju.board.Point;
import minirenju.coach.Ladder;
import minirenju.coach.Lesson;
import minirenju.coach.Snapshot;
import minirenju.coach.Topic;
import minirenju.rules.Rules;

/**
 * What is remembered of a person from one game to the next.
 *
 * @param ladders one for each game, in the order first played
 * @param misses how often each pattern was missed, by its name in lower case, such as {@code open three}
 * @param mistakes those that wait to be retried, newest first
 * @param lessonsPassed for each game whose course has been begun, the furthest lesson that was passed
 * @param knowsWhiteStartsLost whether the person has been told that Black can force a win on the default board
 * @param lastPlayed the game that {@code play} was last asked for
 */
public record Progress(
        List<Ladder> ladders,
        Map<String, Integer> misses,
        List<Mistake> mistakes,
        Map<Rules, Integer> lessonsPassed,
        boolean knowsWhiteStartsLost,
        Optional<Rules> lastPlayed) {
    /** Past this, a new mistake pushes out the oldest. */
    public static final int MOST_MISTAKES = 100;

    public static final Progress NONE = new Progress(List.of(), Map.of(), List.of(), Map.of(), false, Optional.empty());

    /** A move, and the position in which it was chosen. */
    public record Mistake(Snapshot before, Point played) {
        public static Mistake of(Lesson lesson) {
            return new Mistake(lesson.before(), lesson.played().move());
        }
    }

    public Progress {
        ladders = List.copyOf(ladders);
        misses = Collections.unmodifiableMap(new TreeMap<>(misses));
        mistakes = List.copyOf(mistakes.subList(0, Math.min(mistakes.size(), MOST_MISTAKES)));
        lessonsPassed = Collections.unmodifiableMap(new LinkedHashMap<>(lessonsPassed));
    }

    /** A game that has not been played is at the start of its ladder. */
    public Ladder ladder(Rules rules) {
        return ladders.stream()
                .filter(ladder -> ladder.rules().equals(rules))
                .findFirst()
                .orElse(Ladder.start(rules));
    }

    public Progress withLadder(Ladder ladder) {
        List<Ladder> changed = new ArrayList<>(ladders);
        changed.replaceAll(old -> old.rules().equals(ladder.rules()) ? ladder : old);
        if (!changed.contains(ladder)) {
            changed.add(ladder);
        }
        return new Progress(changed, misses, mistakes, lessonsPassed, knowsWhiteStartsLost, lastPlayed);
    }

    /** Of patterns missed equally often, the first in the alphabet. */
    public Optional<String> mostMissed() {
        return misses.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    public Progress withMiss(String pattern) {
        Map<String, Integer> changed = new TreeMap<>(misses);
        changed.merge(pattern, 1, Integer::sum);
        return new Progress(ladders, changed, mistakes, lessonsPassed, knowsWhiteStartsLost, lastPlayed);
    }

    /** They go before the older ones. A position is kept once, so each replaces an older mistake in the same one. */
    public Progress withMistakes(List<Mistake> newer) {
        List<Mistake> changed = new ArrayList<>(mistakes);
        changed.removeIf(
                old -> newer.stream().anyMatch(mistake -> mistake.before().equals(old.before())));
        changed.addAll(0, newer);
        return new Progress(ladders, misses, changed, lessonsPassed, knowsWhiteStartsLost, lastPlayed);
    }

    public Progress withoutMistake(Mistake mistake) {
        List<Mistake> changed = new ArrayList<>(mistakes);
        changed.removeIf(old -> old.before().equals(mistake.before()));
        return new Progress(ladders, misses, changed, lessonsPassed, knowsWhiteStartsLost, lastPlayed);
    }

    /** There is none if the game has no course, or the last lesson has been passed. */
    public Optional<Topic> nextLesson(Rules rules) {
        return Topic.course(rules).stream()
                .skip(lessonsPassed.getOrDefault(rules, 0))
                .findFirst();
    }

    public Progress withLessonPassed(Rules rules, int lesson) {
        Map<Rules, Integer> changed = new LinkedHashMap<>(lessonsPassed);
        changed.merge(rules, lesson, Math::max);
        return new Progress(ladders, misses, mistakes, changed, knowsWhiteStartsLost, lastPlayed);
    }

    public Progress knowingWhiteStartsLost() {
        return new Progress(ladders, misses, mistakes, lessonsPassed, true, lastPlayed);
    }

    public Progress withLastPlayed(Rules rules) {
        return new Progress(ladders, misses, mistakes, lessonsPassed, knowsWhiteStartsLost, Optional.of(rules));
    }
}
