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
 * <p>With a time limit it uses all the budget's threads, by Lazy SMP: helpers search the same position, and help only
 * by filling the shared table. That depends on timing, so a search without a time limit uses no helpers.
 */
public final class Engine {
    /** What a node costs on a typical machine: a fixed part, and a part for each point of the board. */
    private static final long NANOS_PER_NODE = 2200;

    private static final long NANOS_PER_POINT = 5;

    private final Rules rules;
    private final Table table;
    private final RootSearch main;
    private final List<RootSearch> helpers = new ArrayList<>();

    public Engine(Rules rules, long tableBytes) {
        this.rules = rules;
        table = new Table(tableBytes);
        main = new RootSearch(rules, table);
    }

    public static long nanosPerNode(Rules rules) {
        return NANOS_PER_NODE + NANOS_PER_POINT * rules.rows() * rules.columns();
    }

    /**
     * The best {@code count} candidates, best first. The candidates must be legal moves, and the earlier one wins a
     * tie. With a budget of nodes, the same calls give the same answers on every machine.
     */
    public List<ScoredLine> rank(GameView game, List<Point> candidates, int count, Budget budget) {
        Position root = Position.of(game);
        return search(game, root, candidates, count, budget, new TimeManager(false)).stream()
                .map(move -> move.toLine(root))
                .toList();
    }

    /** The best candidate. With a time limit, it returns early if more time is unlikely to change the choice. */
    public Point pick(GameView game, List<Point> candidates, Budget budget) {
        Position root = Position.of(game);
        TimeManager time = new TimeManager(budget.limits().isTimed());
        return root.point(search(game, root, candidates, 1, budget, time).get(0).cell);
    }

    List<RootMove> search(
            GameView game, Position root, List<Point> candidates, int count, Budget budget, TimeManager time) {
        int lines = Math.min(count, candidates.size());
        table.newSearch();
        List<Consumer<Budget>> help = new ArrayList<>();
        while (budget.limits().isTimed() && help.size() + 1 < budget.limits().threads()) {
            if (help.size() == helpers.size()) {
                helpers.add(new RootSearch(rules, table));
            }
            RootSearch helper = helpers.get(help.size());
            help.add(share -> helper.run(game, Position.of(game), candidates, lines, share, new TimeManager(false)));
        }
        return Workers.withHelp(() -> main.run(game, root, candidates, lines, budget, time), help, budget);
    }
}
