import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Lesson;
import minirenju.coach.Puzzle;
import minirenju.coach.PuzzleMaker;
import minirenju.coach.Retry;
import minirenju.coach.Tutor;
import minirenju.console.commands.LessonText;
import minirenju.game.Game;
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

/** Counts what the lessons of lost games have to say, and how often a puzzle's clue names a pattern. */
final class Lessons {
    /** They stand in for people, and each meets a level near its own. */
    private static final List<List<String>> PAIRS = List.of(
            List.of("level:2", "level:3"),
            List.of("level:4", "level:4"),
            List.of("tactical", "level:4"),
            List.of("level:6", "level:5"));

    private static final int CENTRAL_POINTS = 25;

    /** The tutor was tuned on the games of lower seeds. */
    private static final int FIRST_SEED = 1000;

    private final Rules rules;
    private final Map<String, Integer> patterns = new TreeMap<>();
    private final List<Long> lessonMillis = new ArrayList<>();
    private final List<Long> judgeMillis = new ArrayList<>();
    private int better;
    private int flawless;
    private int named;

    private Lessons(Rules rules) {
        this.rules = rules;
    }

    /** Takes the game, the number of lost games and of puzzles, and "show" to print each lesson. */
    public static void main(String[] args) {
        Lessons lessons = new Lessons(NamedGames.parse(args[0]));
        int games = Integer.parseInt(args[1]);
        for (int seed = FIRST_SEED; lessons.lessonMillis.size() < games; seed++) {
            lessons.teach(seed, args.length > 3);
        }
        System.out.printf(
                "%s: of %d lost games, %d have a better move, %d name a pattern, and %d a retry%n  %s%n",
                args[0], games, lessons.better, lessons.named, lessons.judgeMillis.size(), lessons.patterns);
        System.out.printf("  in %d games it is proven that the loser never had a better move%n", lessons.flawless);
        printTimes("a lesson", lessons.lessonMillis);
        printTimes("judging a retry", lessons.judgeMillis);
        lessons.countClues(Integer.parseInt(args[2]));
        if (20 * lessons.better < 19 * (games - lessons.flawless) || 10 * lessons.named < 9 * games) {
            System.out.println("  That is short of a better move in 19 games of 20, and a pattern in 9 of 10.");
            System.exit(1);
        }
    }

    private void teach(int seed, boolean show) {
        Random random = Seeds.generator(seed);
        Game game = new Game(rules);
        int first = rules.runLength() > 4 ? 3 : 0;
        while (game.moves().size() < first) {
            game.play(NaturalOrder.fromTheCentre(game).get(random.nextInt(CENTRAL_POINTS)));
        }
        List<Player> players = PAIRS.get(seed % PAIRS.size()).stream()
                .map(Roster.builtIn()::create)
                .toList();
        Turn turn = new QuietTurn(random, Optional.empty(), () -> false);
        while (!game.isOver()) {
            game.play(
                    players.get((game.moves().size() + seed / PAIRS.size()) % 2).choose(game, turn));
        }
        if (game.winner() == Stone.EMPTY) {
            return;
        }
        long start = millis();
        Budget budget = new Budget(Limits.ofWork(Tutor.usualWork(rules)), Monitor.NONE);
        Lesson lesson =
                Tutor.ofGame(game, first, game.winner().opponent(), budget).orElseThrow();
        lessonMillis.add(millis() - start);
        better += lesson.better().isPresent() ? 1 : 0;
        flawless += lesson.better().isEmpty() && isFlawless(game, first) ? 1 : 0;
        named += lesson.win().filter(win -> !win.last().isEmpty()).isPresent() ? 1 : 0;
        lesson.missedPattern().ifPresent(pattern -> patterns.merge(pattern, 1, Integer::sum));
        if (show) {
            LessonText text = new LessonText(lesson, Notation.NUMBERS);
            String board = PlainBoard.draw(lesson.shown(), lesson.labels(), Notation.NUMBERS);
            System.out.printf(
                    "%s%n%s%n%s%n%s%s%n%n", game.moves(), text.heading(), text.beforeBoard(), board, text.afterBoard());
        }
        Retry.of(lesson).ifPresent(retry -> {
            Game position = lesson.position();
            List<Point> likely = NaturalOrder.of(position, position.legalMoves());
            long asked = millis();
            retry.judge(likely.get(random.nextInt(Math.min(4, likely.size()))));
            judgeMillis.add(millis() - asked);
        });
    }

    /** Whether each of the loser's moves is proven to hold out as long as any. */
    private boolean isFlawless(Game game, int first) {
        return IntStream.iterate(game.moves().size() - 2, index -> index >= first, index -> index - 2)
                .mapToObj(index ->
                        Tutor.ofMove(game, index, new Budget(Limits.ofWork(Tutor.usualWork(rules)), Monitor.NONE)))
                .allMatch(lesson -> lesson.better().isEmpty() && lesson.proven());
    }

    private void countClues(int puzzles) {
        int made = 0;
        int quiet = 0;
        for (int number = 1; number <= puzzles; number++) {
            int length = Puzzle.SHORTEST + number % (Puzzle.LONGEST - Puzzle.SHORTEST + 1);
            Budget budget = new Budget(Limits.ofWork(PuzzleMaker.PATIENCE), Monitor.NONE);
            for (Puzzle puzzle :
                    PuzzleMaker.make(rules, length, number, budget).stream().toList()) {
                Game game = Game.after(rules, puzzle.stones());
                Point key = puzzle.winningMove(game, game.legalMoves()).orElseThrow();
                made++;
                quiet += LessonText.clue(game, key).contains("prepares") ? 1 : 0;
            }
        }
        System.out.printf("  the clue names a pattern in %d of %d puzzles%n", made - quiet, made);
    }

    private static void printTimes(String title, List<Long> millis) {
        millis.sort(null);
        if (!millis.isEmpty()) {
            System.out.printf(
                    "  %s: median %d ms, longest %d ms%n",
                    title, millis.get(millis.size() / 2), millis.get(millis.size() - 1));
        }
    }

    /** The processor's time for this thread, which other work on the machine changes little. */
    private static long millis() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
    }
}
