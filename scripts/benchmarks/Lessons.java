import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import minirenju.analysis.Analyst;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Challenge;
import minirenju.coach.Combination;
import minirenju.coach.Lesson;
import minirenju.coach.Motif;
import minirenju.coach.Tutor;
import minirenju.console.commands.LessonText;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.PlainBoard;
import minirenju.player.Player;
import minirenju.player.QuietTurn;
import minirenju.player.Roster;
import minirenju.player.Seeds;
import minirenju.player.Turn;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.search.Monitor;
import minirenju.search.NaturalOrder;

/** Asks why of games that levels 1 to 5 have lost with either colour, and answers each retry in every right way. */
final class Lessons {
    private static final int LEVELS = 5;
    private static final int CENTRAL_POINTS = 25;
    private static final int MOST_NUMBERS = 5;

    /** The tutor was tuned on the games of lower seeds. */
    private static final int FIRST_SEED = Integer.getInteger("seed", 1000);

    /** The winning moves are found with as much work as {@code analyze} has. A large board gets a fifth. */
    private static final Duration ANALYSIS = Duration.ofSeconds(10);

    private final Rules rules;
    private final boolean show;
    private final Map<String, Integer> patterns = new TreeMap<>();
    private final List<Long> lessonMillis = new ArrayList<>();
    private final List<Long> judgeMillis = new ArrayList<>();
    private int better;
    private int retries;
    private int shortDiagrams;
    private int secondMoves;
    private int wins;
    private int refusedWins;
    private int blocks;
    private int missedBlocks;

    private Lessons(Rules rules, boolean show) {
        this.rules = rules;
        this.show = show;
    }

    /** Takes the game, the number of lost games, and "show" to print each lesson instead of answering its retry. */
    public static void main(String[] args) {
        Lessons lessons = new Lessons(NamedGames.parse(args[0]), args.length > 2);
        int games = Integer.parseInt(args[1]);
        int seed = FIRST_SEED;
        for (int lost = 0; lost < games; lost++) {
            Stone loser = lost % 2 == 0 ? Stone.BLACK : Stone.WHITE;
            Game game;
            do {
                game = lessons.play(1 + lost / 2 % LEVELS, loser, seed++);
            } while (game.winner() != loser.opponent());
            lessons.teach(game, loser);
        }
        System.exit(lessons.report(args[0], games) ? 0 : 1);
    }

    /** A level meets itself or the next one, as a person does on the ladder. */
    private Game play(int level, Stone side, int seed) {
        Random random = Seeds.generator(seed);
        Game game = new Game(rules);
        while (game.moves().size() < opening()) {
            game.play(NaturalOrder.fromTheCentre(game).get(random.nextInt(CENTRAL_POINTS)));
        }
        Player learner = Roster.builtIn().create("level:" + level);
        Player opponent = Roster.builtIn().create("level:" + (level + random.nextInt(2)));
        Turn turn = new QuietTurn(random, Optional.empty(), () -> false);
        while (!game.isOver()) {
            game.play((game.toMove() == side ? learner : opponent).choose(game, turn));
        }
        return game;
    }

    private int opening() {
        return rules.runLength() > 4 ? 3 : 0;
    }

    private void teach(Game game, Stone loser) {
        long start = millis();
        List<Lesson> lessons = Tutor.ofGame(game, opening(), Set.of(loser), work(Tutor.usualWork(rules)));
        Lesson lesson = lessons.get(0);
        lessonMillis.add(millis() - start);
        better += lesson.better().isPresent() ? 1 : 0;
        shortDiagrams += lesson.numbered().size() <= MOST_NUMBERS ? 1 : 0;
        secondMoves += lesson.index() == 1 ? 1 : 0;
        patterns.merge(lesson.missed().map(motif -> motif.nameIn(rules)).orElse("none"), 1, Integer::sum);
        Optional<Challenge> retry =
                Challenge.of(Tutor.ofMistake(lesson.before(), lesson.played().move()));
        retries += lesson.better().isPresent() && retry.isPresent() ? 1 : 0;
        if (show) {
            print(game, lesson, Tutor.earlierChance(lesson, lessons));
        } else {
            retry.ifPresent(this::answer);
        }
    }

    private void answer(Challenge retry) {
        Game position = retry.start().game();
        Duration work = Analyst.isProvable(position) ? ANALYSIS : ANALYSIS.dividedBy(5);
        Analyst.forProofs(rules).solveEach(position, 0, work(work)).forEach((move, solution) -> {
            boolean winning = solution.verdict().winner() == position.toMove();
            boolean blocking = retry.threat()
                    .filter(threat -> blocks(position, move, threat))
                    .isPresent();
            if (winning || blocking) {
                long asked = millis();
                Challenge.Result result = retry.judge(move).result();
                judgeMillis.add(millis() - asked);
                wins += winning ? 1 : 0;
                refusedWins += winning && result != Challenge.Result.SOLVED ? 1 : 0;
                blocks += blocking ? 1 : 0;
                missedBlocks += blocking && result == Challenge.Result.MISSED ? 1 : 0;
            }
        });
    }

    /** By the referee alone: the move takes a double threat's point, or leaves a line no way to win in time. */
    private static boolean blocks(Game position, Point move, Combination threat) {
        if (threat.is(Motif.DOUBLE_THREAT)) {
            return move.equals(threat.key());
        }
        GameView after = position.after(move);
        if (threat.is(Motif.FOUR)) {
            return move.equals(threat.key()) && winningPoints(after, threat.side()) == 0;
        }
        return threat.is(Motif.OPEN_THREE)
                && winningPoints(after, threat.side()) == 0
                && after.legalMoves().stream().allMatch(next -> winningPoints(after.after(next), threat.side()) < 2);
    }

    private static long winningPoints(GameView game, Stone side) {
        return game.legalMoves().stream()
                .filter(point -> game.wouldWin(point, side))
                .count();
    }

    private void print(Game game, Lesson lesson, Optional<Lesson> earlier) {
        LessonText text = new LessonText(lesson, Notation.NUMBERS);
        Map<Point, String> labels = new HashMap<>();
        lesson.numbered().forEach(move -> labels.put(move, String.valueOf(labels.size() + 1)));
        System.out.printf(
                "position %s%n%s%n%s%n%s%s%n%s%n%n",
                Notation.NUMBERS.names(game.moves(), rules.rows()),
                text.heading(),
                text.beforeBoard(),
                PlainBoard.draw(lesson.shown(), labels, Notation.NUMBERS),
                text.afterBoard(),
                text.rule(earlier).orElse(""));
    }

    private boolean report(String name, int games) {
        System.out.printf("%s, %d lost games: %s%n", name, games, patterns);
        System.out.printf("  %d lessons have a better move, and %d of those a retry%n", better, retries);
        System.out.printf("  %d diagrams have five numbers or fewer%n", shortDiagrams);
        System.out.printf("  %d of White's %d lessons are about move 2%n", secondMoves, games / 2);
        System.out.printf("  retry refuses %d of %d winning moves%n", refusedWins, wins);
        System.out.printf("  retry counts %d of %d right blocks as misses%n", missedBlocks, blocks);
        printTimes("a lesson", lessonMillis);
        printTimes("judging an answer", judgeMillis);
        return retries == better
                && 10 * shortDiagrams >= 9 * games
                && 10 * secondMoves <= games / 2
                && refusedWins + missedBlocks == 0;
    }

    private static void printTimes(String title, List<Long> millis) {
        millis.sort(null);
        if (!millis.isEmpty()) {
            System.out.printf(
                    "  %s: median %d ms, longest %d ms%n",
                    title, millis.get(millis.size() / 2), millis.get(millis.size() - 1));
        }
    }

    private static Budget work(Duration work) {
        return new Budget(Limits.ofWork(work), Monitor.NONE);
    }

    /** The processor's time for this thread, which other work on the machine changes little. */
    private static long millis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
