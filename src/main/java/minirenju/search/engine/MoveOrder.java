package minirenju.search.engine;

import static minirenju.search.Position.BLACK;
import static minirenju.search.Position.NO_CELL;
import static minirenju.search.Position.WHITE;
import static minirenju.search.Position.opponent;

import java.util.Arrays;
import minirenju.rules.Rules;
import minirenju.search.PatternMap;
import minirenju.search.Position;
import minirenju.search.model.Model;
import minirenju.search.model.Nearness;
import minirenju.search.model.Policy;

/** Lists a node's moves, rated by the fitted {@link Policy} and by how they have fared elsewhere in this search. */
final class MoveOrder {
    private static final int KILLER_BONUS = 1000;
    private static final int MAX_HISTORY = 1500;

    /** For each ply of depth, a cutoff moves a cell's history this fraction of the way to plus or minus its limit. */
    private static final float HISTORY_RATE = 0.025f;

    private static final float MAX_HISTORY_RATE = 0.2f;
    private static final float DEFENCE_HISTORY_RATE = 0.04f;

    private final Policy[] policies;
    private final Nearness nearness;
    private final MoveGenerator generator;
    private final ScoredMoves[] lists = new ScoredMoves[Search.MAX_PLY];
    private final int[][] history;

    /** Added where the mover must defend. It is kept apart, since a good defence need not be a good quiet move. */
    private final int[][] defenceHistory;

    /** For each ply, the last move that caused a beta cutoff there while the mover did not have to defend. */
    private final int[] killers = new int[Search.MAX_PLY];

    MoveOrder(Rules rules, Nearness nearness, MoveGenerator generator) {
        this.nearness = nearness;
        this.generator = generator;
        policies = new Policy[] {
            Model.of(rules.variant(), BLACK).policy(),
            Model.of(rules.variant(), WHITE).policy()
        };
        history = new int[2][rules.rows() * rules.columns()];
        defenceHistory = new int[2][rules.rows() * rules.columns()];
        for (int ply = 0; ply < lists.length; ply++) {
            lists[ply] = new ScoredMoves(rules.rows() * rules.columns());
        }
    }

    void newSearch() {
        Arrays.fill(killers, NO_CELL);
    }

    /** Clears the ply's list and returns it. */
    ScoredMoves clearedList(int ply) {
        lists[ply].clear();
        return lists[ply];
    }

    /** Fills the ply's list. The last two moves are the mover's own and the opponent's. */
    void fill(Position position, int ply, int danger, int ownLastMove, int lastMove) {
        ScoredMoves moves = lists[ply];
        PatternMap map = position.patterns();
        int side = position.toMove();
        int situation = danger == NO_CELL ? Policy.QUIET : Policy.DEFENDING;
        int count = generator.list(position, danger, moves.cells);
        for (int i = 0; i < count; i++) {
            int cell = moves.cells[i];
            int own = map.patternAt(cell, side);
            int other = map.patternAt(cell, opponent(side));
            int nearOwn = nearness.between(cell, ownLastMove);
            int fitted = policies[side].rate(situation, own, other, nearOwn, nearness.between(cell, lastMove));
            int learned = history[side][cell] + (danger == NO_CELL ? 0 : defenceHistory[side][cell]);
            moves.ratings[i] = fitted + learned + (cell == killers[ply] ? KILLER_BONUS : 0);
        }
        moves.start(count);
    }

    /** After a beta cutoff, raises the history of the last move tried at this ply, and lowers the earlier ones'. */
    void learnFromCutoff(int side, int ply, float depth, boolean defending) {
        ScoredMoves moves = lists[ply];
        int last = moves.triedCount() - 1;
        int[] scores = defending ? defenceHistory[side] : history[side];
        float wanted = defending ? DEFENCE_HISTORY_RATE * (Math.max(0, depth) + 1) : HISTORY_RATE * (depth + 0.5f);
        float rate = Math.min(wanted, MAX_HISTORY_RATE);
        if (!defending) {
            killers[ply] = moves.tried(last);
        }
        for (int i = 0; i <= last; i++) {
            int cell = moves.tried(i);
            scores[cell] += (int) (rate * ((i == last ? MAX_HISTORY : -MAX_HISTORY) - scores[cell]));
        }
    }
}
