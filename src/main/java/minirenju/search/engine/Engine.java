package minirenju.search.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.Workers;

/**
 * Ranks moves by iterative deepening. One engine serves one set of rules.
 *
 * <p>Against the clock it uses all the budget's threads, by Lazy SMP: helpers search the same position, and help only
 * by what they leave in the table. What they leave depends on timing, so a budget without a time gets none.
 */
public final class Engine {
    /** What a node costs on a typical machine: a fixed part, and a part for each point of the board. */
    private static final long NANOS_A_NODE = 2200;

    private static final long NANOS_A_POINT = 3;

    private final Rules rules;
    private final Table table;
    private final Deepening leader;
    private final List<Deepening> helpers = new ArrayList<>();

    public Engine(Rules rules, long tableBytes) {
        this.rules = rules;
        table = new Table(tableBytes);
        leader = new Deepening(rules, table);
    }

    public static long nanosPerNode(Rules rules) {
        return NANOS_A_NODE + NANOS_A_POINT * rules.rows() * rules.columns();
    }

    /**
     * That many of the candidates, which are legal moves, or all of them; best first and, among equals, the earliest.
     * With a budget of nodes, the same calls give the same answers on every machine.
     */
    public List<ScoredLine> rank(GameView game, List<Point> candidates, int count, Budget budget) {
        Position root = Position.of(game);
        return search(game, root, candidates, count, budget, new Pace(false)).stream()
                .map(move -> move.toLine(root))
                .toList();
    }

    /** The best candidate. Against the clock it comes early if more time is unlikely to change it. */
    public Point pick(GameView game, List<Point> candidates, Budget budget) {
        Position root = Position.of(game);
        Pace pace = new Pace(budget.limits().isTimed());
        return root.point(search(game, root, candidates, 1, budget, pace).get(0).cell);
    }

    List<RootMove> search(GameView game, Position root, List<Point> candidates, int count, Budget budget, Pace pace) {
        int lines = Math.min(count, candidates.size());
        table.newSearch();
        List<Consumer<Budget>> help = new ArrayList<>();
        while (budget.limits().isTimed() && help.size() + 1 < budget.limits().threads()) {
            Deepening helper = helper(help.size());
            help.add(share -> helper.run(game, Position.of(game), candidates, lines, share, new Pace(false)));
        }
        return Workers.withHelp(() -> leader.run(game, root, candidates, lines, budget, pace), help, budget);
    }

    private Deepening helper(int index) {
        if (index == helpers.size()) {
            helpers.add(new Deepening(rules, table));
        }
        return helpers.get(index);
    }
}
