package minirenju.player.builtin;

import java.time.Duration;
import java.util.List;
import minirenju.player.Roster;
import minirenju.rules.Rules;

/**
 * The steps from a beginner to {@code expert}. A lower level thinks with less work, and more often plays at a
 * {@link Glance} instead. The numbers are set so that each scores 60-85% against the one below, which
 * {@code scripts/benchmark levels} measures.
 *
 * @param lapse the chance that a move is played at a glance
 * @param blindness the chance that a glance overlooks a line that is hard to see
 */
public record Level(Duration work, double lapse, double blindness) {
    private static final Level EXPERT = new Level(ExpertPlayer.USUAL_WORK, 0, 0);

    /** In these short games a little work finds most wins, so the levels differ mainly in how often they lapse. */
    private static final List<Level> UP_TO_FOUR_IN_A_ROW = List.of(
            new Level(Duration.ZERO, 1, 1),
            new Level(Duration.ZERO, 1, 0.5),
            new Level(micros(60), 0.72, 0.45),
            new Level(micros(200), 0.48, 0.42),
            new Level(micros(600), 0.31, 0.4),
            new Level(micros(5_000), 0.16, 0.35),
            new Level(micros(35_000), 0.065, 0.35),
            EXPERT);

    /** In these games each doubling of the work adds strength, and they are long, so even rare lapses matter. */
    private static final List<Level> FIVE_OR_MORE = List.of(
            new Level(Duration.ZERO, 1, 0.48),
            new Level(micros(100), 0.55, 0.33),
            new Level(micros(450), 0.26, 0.3),
            new Level(micros(1_900), 0.12, 0.3),
            new Level(micros(9_000), 0.058, 0.3),
            new Level(micros(45_000), 0.026, 0.3),
            new Level(micros(200_000), 0.01, 0.3),
            EXPERT);

    /** For a number from 1 to {@link Roster#LEVELS}. */
    public static Level of(int number, Rules rules) {
        return (rules.runLength() <= 4 ? UP_TO_FOUR_IN_A_ROW : FIVE_OR_MORE).get(number - 1);
    }

    static String description(int number) {
        return switch (number) {
            case 1 -> "a first opponent; often overlooks a threat";
            case 2 -> "easy; blocks what it notices, and seldom plans";
            case 3 -> "thinks a move ahead, when it stops to think";
            case 4 -> "medium; sets simple traps, and still slips";
            case 5 -> "sees short combinations, and seldom slips";
            case 6 -> "hard; sees most combinations";
            case 7 -> "looks deep, and punishes most faults";
            default -> "the same as expert";
        };
    }

    private static Duration micros(long count) {
        return Duration.ofNanos(1000 * count);
    }
}
