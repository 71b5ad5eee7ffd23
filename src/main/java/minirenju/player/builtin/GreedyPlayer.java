package minirenju.player.builtin;

import java.util.List;
import minirenju.board.Direction;
import minirenju.board.Point;
import minirenju.board.Run;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Turn;

/** Wins if it can, else blocks a win, else lengthens its longest run that still has room to win. */
public final class GreedyPlayer implements Player {

    @Override
    public String name() {
        return "greedy";
    }

    @Override
    public String description() {
        return "wins, blocks a win, or lengthens its longest run";
    }

    @Override
    public Point choose(GameView game, Turn turn) {
        Prospects own = new Prospects(game, game.toMove());
        Choice choice = new Choice(game);
        choice.offerAll(own.wins());
        if (choice.isEmpty()) {
            choice.offerAll(new Prospects(game, game.toMove().opponent()).wins());
        }
        if (choice.isEmpty()) {
            offerEndsOfRuns(game, own, choice);
        }
        return choice.pick(turn.random());
    }

    private static void offerEndsOfRuns(GameView game, Prospects own, Choice choice) {
        for (Point stone : game.stones()) {
            if (game.get(stone) != game.toMove()) {
                continue;
            }
            for (Direction direction : Direction.ALL) {
                Run run = game.walk(stone, direction, game.toMove());
                for (Point end : List.of(run.before(), run.after())) {
                    if (game.isVacant(end) && own.worth(end, direction) > 0) {
                        choice.offer(end, run.length());
                    }
                }
            }
        }
    }
}
