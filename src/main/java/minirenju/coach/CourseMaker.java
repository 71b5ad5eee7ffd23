package minirenju.coach;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import minirenju.analysis.Analyst;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.IllegalMoveException;
import minirenju.game.Setup;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Solution;
import minirenju.search.Verdict;

/**
 * Makes a position for a lesson of the course. It sketches the lesson's pattern at random, with a few other stones,
 * until the referee finds that pattern and no plainer one, and the solver proves it.
 */
public final class CourseMaker {
    private static final int MOST_SKETCHES = 5000;

    /** Where a proof takes more work, another sketch is cheaper. */
    private static final Duration PROVING = Duration.ofMillis(10);

    /** The other stones lie within so many steps of the pattern's centre. */
    private static final int SPREAD = 3;

    private final Rules rules;
    private final int run;
    private final Topic topic;
    private final Random random;
    private final Analyst analyst;
    private final Stone attacker;
    private final Map<Point, Stone> stones = new LinkedHashMap<>();

    private CourseMaker(Rules rules, Topic topic, Random random) {
        this.rules = rules;
        this.run = rules.runLength();
        this.topic = topic;
        this.random = random;
        analyst = new Analyst(rules, Analyst.SMALL_TABLE_BYTES);
        attacker = topic == Topic.FORBIDDEN_POINT || random.nextBoolean() ? Stone.WHITE : Stone.BLACK;
    }

    /** The topic must be in the game's {@link Topic#course}. There is none only if the budget ends first. */
    public static Optional<Exercise> make(Rules rules, Topic topic, Random random, Budget budget) {
        CourseMaker maker = new CourseMaker(rules, topic, random);
        Budget silent = budget.silentShare(1);
        Optional<Exercise> made = Optional.empty();
        for (int tries = 0; made.isEmpty() && tries < MOST_SKETCHES && !silent.isSpent(); tries++) {
            made = maker.sketch().flatMap(game -> maker.prove(game, silent));
        }
        return made;
    }

    private Optional<Game> sketch() {
        stones.clear();
        Point centre = near(new Point(rules.rows() / 2, rules.columns() / 2), 1);
        List<Direction> ways = new ArrayList<>(Direction.ALL);
        Collections.shuffle(ways, random);
        switch (topic) {
            case MAKE_FIVE, BLOCK_FOUR -> closedLine(centre, ways.get(0), run - 1, attacker);
            case BLOCK_OPEN_THREE, MAKE_OPEN_FOUR -> openLine(centre, ways.get(0), run - 2, attacker);
            case STRIKE_FIRST -> {
                openLine(centre, ways.get(0), run - 2, attacker);
                openLine(near(centre, SPREAD), ways.get(1), run - 2, attacker.opponent());
            }
            case MAKE_DOUBLE_THREAT, STOP_DOUBLE_THREAT -> {
                openLine(centre, ways.get(0), run - 3, attacker);
                if (random.nextInt(3) == 0 || rules.hasFouls(attacker)) {
                    closedLine(centre, ways.get(1), run - 2, attacker);
                } else {
                    openLine(centre, ways.get(1), run - 3, attacker);
                }
            }
            case CHAIN -> {
                // A four at the centre adds the stone that a double threat on the next point lacks.
                Point fork = centre.step(ways.get(1), 1);
                closedLine(centre, ways.get(0), run - 2, attacker);
                IntStream.rangeClosed(1, run - 4).forEach(step -> stones.put(fork.step(ways.get(1), step), attacker));
                closedLine(fork, ways.get(2), run - 2, attacker);
            }
            case FORBIDDEN_POINT -> {
                openLine(centre, ways.get(0), run - 3, Stone.BLACK);
                openLine(centre, ways.get(1), run - 3, Stone.BLACK);
                closedLine(centre, ways.get(2), run - 2, Stone.WHITE);
            }
        }
        return withOtherStones(centre);
    }

    /** So many stones on a line through the point, close enough to become an open four with it. */
    private void openLine(Point point, Direction direction, int count, Stone side) {
        scatter(run - 1, count).forEach(step -> stones.put(point.step(direction, step), side));
    }

    /** So many stones that could be part of a win through the point, and an opposing stone at one end of them. */
    private void closedLine(Point point, Direction direction, int count, Stone side) {
        List<Integer> steps = scatter(run, count);
        steps.forEach(step -> stones.put(point.step(direction, step), side));
        int end = Collections.min(steps) < 0 ? Collections.min(steps) - 1 : Collections.max(steps) + 1;
        stones.put(point.step(direction, end), side.opponent());
    }

    /** So many places other than 0, in a stretch of this length that holds 0. */
    private List<Integer> scatter(int length, int count) {
        int first = -random.nextInt(length);
        List<Integer> steps = new ArrayList<>(IntStream.range(first, first + length)
                .filter(step -> step != 0)
                .boxed()
                .toList());
        Collections.shuffle(steps, random);
        return steps.subList(0, count);
    }

    /** Adds stones until the sides have as many as they would in a game. */
    private Optional<Game> withOtherStones(Point centre) {
        Stone mover = topic.moves > 0 ? attacker : attacker.opponent();
        int blackLead = mover == Stone.WHITE ? 1 : 0;
        for (int lead = lead(); lead != blackLead; lead = lead()) {
            stones.putIfAbsent(near(centre, SPREAD), lead < blackLead ? Stone.BLACK : Stone.WHITE);
        }
        try {
            return Optional.of(new Game(rules, new Setup(stonesOf(Stone.BLACK), stonesOf(Stone.WHITE), mover)));
        } catch (IllegalMoveException offTheBoardOrWon) {
            return Optional.empty();
        }
    }

    private Optional<Exercise> prove(Game game, Budget budget) {
        if (topic.moves == 0) {
            return Challenge.toStop(topic.motif, game, analyst, budget.upTo(PROVING))
                    .map(Exercise.class::cast);
        }
        if (!plainestFork(game, attacker).equals(Optional.of(topic.motif).filter(motif -> motif != Motif.CHAIN))) {
            return Optional.empty();
        }
        Optional<Motif> counter = plainestFork(game, attacker.opponent()).filter(motif -> motif != Motif.DOUBLE_THREAT);
        if (!counter.equals(Optional.of(Motif.OPEN_THREE).filter(any -> topic == Topic.STRIKE_FIRST))) {
            return Optional.empty();
        }
        Solution win = analyst.solve(game, budget.upTo(PROVING));
        return win.verdict().equals(Verdict.winIn(attacker, topic.moves))
                        && Combination.of(game, win.line()).is(topic.motif)
                ? Optional.of(new Puzzle(Snapshot.of(game), topic.moves))
                : Optional.empty();
    }

    private static Optional<Motif> plainestFork(Game game, Stone side) {
        return Combination.forksOf(game, side).stream().findFirst().flatMap(Combination::motif);
    }

    private Point near(Point point, int steps) {
        return new Point(
                point.row() + random.nextInt(2 * steps + 1) - steps,
                point.column() + random.nextInt(2 * steps + 1) - steps);
    }

    private int lead() {
        return stonesOf(Stone.BLACK).size() - stonesOf(Stone.WHITE).size();
    }

    private List<Point> stonesOf(Stone side) {
        return stones.keySet().stream()
                .filter(point -> stones.get(point) == side)
                .toList();
    }
}
