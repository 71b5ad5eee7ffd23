import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.rules.Rules;

/** Runs a plain alpha-beta, through the plug-in API alone, from each position of random games on the default board. */
public class LookAhead {
    private static final int GAMES = 2;
    private static final int DEPTH = 4;
    private static long positions;

    public static void main(String[] args) {
        Random random = new Random(0);
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        for (int played = 0; played < GAMES; played++) {
            GameView game = GameView.of(Rules.MINI, List.of());
            while (!game.isOver()) {
                search(game, DEPTH, -1, 1);
                game = game.after(
                        game.legalMoves().get(random.nextInt(game.legalMoves().size())));
            }
        }
        double seconds = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e9;
        System.out.printf(
                "%,d positions in %.1f s of one core: %,.0f a second%n", positions, seconds, positions / seconds);
    }

    private static int search(GameView game, int depth, int alpha, int beta) {
        positions++;
        if (game.isOver() || depth == 0) {
            return game.winner() == Stone.EMPTY ? 0 : -1;
        }
        for (Point move : game.legalMoves()) {
            alpha = Math.max(alpha, -search(game.after(move), depth - 1, -beta, -alpha));
            if (alpha >= beta) {
                break;
            }
        }
        return alpha;
    }
}
