package minirenju.search.solver;

import java.util.HashMap;
import java.util.Map;
import minirenju.game.GameView;
import minirenju.search.Position;

/**
 * A judge for boards too open for {@link Minimax}, where far-away moves exist. It tries every move to a fixed depth,
 * except that a threat to win at once must be blocked.
 */
final class FullWidth {
    private final Position position;
    private final int attacker;
    private final Map<Long, Boolean> known = new HashMap<>();

    FullWidth(GameView game, int attacker) {
        this.position = Position.of(game);
        this.attacker = attacker;
    }

    boolean winsWithin(int limit) {
        int mover = position.toMove();
        boolean attacking = mover == attacker;
        if (limit == 0 || position.winningPointCount(mover) > 0) {
            return limit > 0 && attacking;
        }
        if (attacking && limit == 1) {
            return false;
        }
        long key = position.key() + limit;
        Boolean wins = known.get(key);
        if (wins == null) {
            wins = search(limit, attacking);
            known.put(key, wins);
        }
        return wins;
    }

    private boolean search(int limit, boolean attacking) {
        int block = position.winningPoint(Position.opponent(position.toMove()));
        boolean forced = block != Position.NO_CELL && !position.isForbidden(block);
        boolean moved = false;
        for (int cell = 0; cell < position.cellCount(); cell++) {
            if (forced ? cell == block : position.stoneAt(cell) == Position.EMPTY && !position.isForbidden(cell)) {
                moved = true;
                position.play(cell);
                boolean wins = winsWithin(attacking ? limit - 1 : limit);
                position.undo();
                if (wins == attacking) {
                    return wins;
                }
            }
        }
        return moved && !attacking;
    }
}
