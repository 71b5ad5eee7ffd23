package minirenju.search.engine;

import java.util.Arrays;
import java.util.List;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.model.Nearness;
import minirenju.search.model.Network;
import minirenju.search.model.Policy;

/** What training needs from the engine: moves and scores to learn from, and when the search uses the model. */
public final class Training {
    private static final long TABLE_BYTES_PER_NODE = 64;
    private static final long MAX_TABLE_NODES = 1 << 18;

    /** A move, and the mover's chance of winning as the search sees it: exactly 0 or 1 where it sees the end. */
    public record Choice(Point move, double winChance) {}

    /** The cells that the search would rate, lowest first, and the policy's situation. */
    @SuppressWarnings("ArrayRecordComponent") // It is read once, and never compared.
    public record Options(int[] cells, int situation) {}

    private final Engine engine;
    private final Tactics tactics;
    private final MoveGenerator generator;

    public Training(Rules rules, long nodesPerMove) {
        engine = new Engine(rules, TABLE_BYTES_PER_NODE * Math.min(nodesPerMove, MAX_TABLE_NODES));
        Nearness nearness = new Nearness(rules);
        tactics = new Tactics(nearness);
        generator = new MoveGenerator(rules.rows() * rules.columns(), tactics, nearness);
    }

    public Choice choose(GameView game, List<Point> candidates, long nodes) {
        Position root = Position.of(game);
        RootMove best = engine.search(game, root, candidates, 1, Budget.ofNodes(nodes), new TimeManager(false))
                .get(0);
        return new Choice(root.point(best.cell), Network.chanceOf(Score.logOdds(best.score)));
    }

    /** Whether the threats leave the mover a choice, so that the search would ask the policy. */
    public boolean consultsPolicy(Position position) {
        return position.winningPointCount(Position.opponent(position.toMove())) == 0
                && tactics.verdict(position, 0) == Tactics.UNDECIDED;
    }

    /** Whether the search would use the network's estimate: the mover has a choice, and no VCF. */
    public boolean consultsNetwork(Position position) {
        return consultsPolicy(position)
                && tactics.vcf(position, 0, Budget.ofNodes(Long.MAX_VALUE)) == Tactics.UNDECIDED;
    }

    public Options options(Position position) {
        int[] cells = new int[position.cellCount()];
        int danger = generator.danger(position);
        int count = generator.list(position, danger, cells);
        return new Options(Arrays.copyOf(cells, count), danger == Position.NO_CELL ? Policy.QUIET : Policy.DEFENDING);
    }
}
