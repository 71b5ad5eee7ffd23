import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.game.Game;
import minirenju.record.GameRecord;
import minirenju.record.RecordReader;
import minirenju.record.Request;
import minirenju.record.kept.KeptGame;
import minirenju.record.kept.KeptGames;
import minirenju.record.sgf.SgfWriter;
import minirenju.rules.NamedGames;

/** Times the record files and the kept games at sizes far past a game's. It takes a scratch folder and any library. */
final class LargeRecords {
    private static final int GAMES_IN_COLLECTION = 100_000;
    private static final int KEPT_GAMES = 10_000;
    private static final int MOVES = 30;

    private interface Job {
        void run(int round) throws IOException;
    }

    private LargeRecords() {}

    public static void main(String[] args) throws IOException {
        Path scratch = Path.of(args[0]);
        GameRecord game = randomGame();
        Path collection = Files.writeString(
                scratch.resolve("collection.sgf"), SgfWriter.write(game).repeat(GAMES_IN_COLLECTION));
        load("the last of " + GAMES_IN_COLLECTION + " games", collection, GAMES_IN_COLLECTION);
        if (args.length > 1) {
            GameRecord library = load("the library", Path.of(args[1]), 1);
            keep("the library", scratch.resolve("library"), library, 5);
        }
        keep("warming up", scratch.resolve("warm"), game, 500);
        keep("no other game", scratch.resolve("none"), game, 500);
        for (boolean finished : List.of(false, true)) {
            Path folder = scratch.resolve("finished-" + finished);
            try (KeptGames games = new KeptGames(folder)) {
                for (int i = 0; i < KEPT_GAMES; i++) {
                    games.keep(kept(game, "human", finished));
                    games.leave();
                }
            }
            keep(KEPT_GAMES + (finished ? " finished games" : " unfinished games"), folder, game, 500);
        }
    }

    private static GameRecord load(String name, Path file, int number) throws IOException {
        long heapBefore = heapInUse();
        long start = System.nanoTime();
        GameRecord record = RecordReader.read(file, new Request(number, null)).record();
        long millis = (System.nanoTime() - start) / 1_000_000;
        System.out.printf(
                "%s, %.1f MB: read in %d ms; its %d nodes hold %.1f MB%n",
                name, Files.size(file) / 1e6, millis, record.size(), Math.max(0, heapInUse() - heapBefore) / 1e6);
        return record;
    }

    /** What a move at a terminal costs, and then what the next start-up does. */
    private static void keep(String name, Path folder, GameRecord record, int rounds) throws IOException {
        double keeping;
        try (KeptGames games = new KeptGames(folder)) {
            keeping = medianMillis(rounds, round -> games.keep(kept(record, "player " + round, false)));
        }
        double starting = medianMillis(rounds, round -> {
            try (KeptGames games = new KeptGames(folder)) {
                if (games.lastUnfinished() == null) {
                    throw new IllegalStateException("the game was not kept");
                }
            }
        });
        System.out.printf("kept games, %s: %.2f ms to keep, %.2f ms to find the last%n", name, keeping, starting);
    }

    private static double medianMillis(int rounds, Job job) throws IOException {
        long[] nanos = new long[rounds];
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            job.run(round);
            nanos[round] = System.nanoTime() - start;
        }
        Arrays.sort(nanos);
        return nanos[rounds / 2] / 1e6;
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    private static KeptGame kept(GameRecord record, String black, boolean finished) {
        return new KeptGame(record, record.end(), black, "level:3", "", false, finished);
    }

    private static GameRecord randomGame() {
        Random random = new Random(0);
        Game game = new Game(NamedGames.parse("renju"));
        while (game.moves().size() < MOVES) {
            List<Point> legal = game.legalMoves();
            game.play(legal.get(random.nextInt(legal.size())));
        }
        return GameRecord.of(game);
    }
}
