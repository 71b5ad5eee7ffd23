package minirenju.session;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Swap2;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.player.Roster;
import minirenju.player.Seat;
import minirenju.player.Turn;
import minirenju.record.Step;

/** Who is to play, the computer players that are running, and how one of them takes a turn. */
final class Seats {
    private final Roster roster;
    private final Map<Stone, Seat> seats = new EnumMap<>(Stone.class);
    private Players running = Players.PEOPLE;

    /** The players as a game starts with them. A swap2 choice or {@code goto} may then have them change places. */
    private Players assigned = Players.PEOPLE;

    /** The stones that the computer means to open a swap2 game with. */
    private List<Point> plannedOpening = List.of();

    Seats(Roster roster) {
        this.roster = roster;
    }

    Roster roster() {
        return roster;
    }

    Players assigned() {
        return assigned;
    }

    void assign(Players players) {
        assigned = players;
    }

    /** Ends each player that is no longer on its side. The others stay, with all that they remember. */
    void keepOnly(Players players) {
        for (Stone side : List.of(Stone.BLACK, Stone.WHITE)) {
            Seat left = players.of(side).equals(running.of(side)) ? null : seats.remove(side);
            if (left != null) {
                left.close();
            }
        }
        running = players;
    }

    Seat of(Stone side, Players players) {
        keepOnly(players);
        return seats.computeIfAbsent(side, unused -> new Seat(roster.create(players.of(side))));
    }

    /**
     * What the player does on this turn. In a swap2 opening the program chooses for it, at its level.
     *
     * @throws PlayerFailure if it makes no legal move
     */
    Step choose(Seat seat, GameView game, Swap2Opening opening, Turn turn) {
        if (opening.isChoiceDue()) {
            Stone colour = Swap2.choose(game, Swap2.levelOf(seat.name()), turn);
            return colour == Stone.BLACK ? Step.Choice.BLACK : Step.Choice.WHITE;
        }
        int placed = game.moves().size();
        if (opening.isUndecided() && placed == 0) {
            plannedOpening = Swap2.open(game.rules(), Swap2.levelOf(seat.name()), turn);
        }
        boolean planned = opening.isUndecided()
                && placed < plannedOpening.size()
                && plannedOpening.subList(0, placed).equals(game.moves());
        return new Step.Move(game.toMove(), planned ? plannedOpening.get(placed) : seat.play(Game.copyOf(game), turn));
    }
}
