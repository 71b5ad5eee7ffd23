package minirenju.search.solver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.search.Budget;
import minirenju.search.Position;
import minirenju.search.SearchReport;
import minirenju.search.Solution;
import minirenju.search.ThreatLevel;
import minirenju.search.Verdict;
import minirenju.search.Workers;

/**
 * Works out the value of every move, in rounds, so that the easy ones are never kept waiting. Each move has a table of
 * its own, so the answers do not depend on which thread takes it or when.
 */
final class EveryMove {
    /** Who wins matters more than how fast, so the nodes for a move whose winner is known are divided by this. */
    private static final int LENGTH_SHARE = 4;

    private record MoveSearch(int cell, ValueSearch value, ProofTable table) {}

    private final GameView game;
    private final ProofBoard board;
    private final long tableBytes;

    /** By cell. Mirror images share the search of the lowest. */
    private final Map<Integer, MoveSearch> searches = new TreeMap<>();

    /** The bytes are for all the tables together. */
    EveryMove(GameView game, long tableBytes) {
        this.game = game;
        this.board = new ProofBoard(game);
        this.tableBytes = tableBytes;
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (board.isLegal(cell) && !winsAtOnce(cell) && board.symmetry().lowestImage(cell) == cell) {
                ProofTable table = new ProofTable(game.rules(), tableBytes / board.emptyCount());
                board.play(cell);
                searches.put(cell, new MoveSearch(cell, new ValueSearch(board), table));
                board.undo();
            }
        }
    }

    Map<Point, Verdict> run(Budget budget) {
        List<MoveSearch> open = new ArrayList<>(searches.values());
        for (long slice = ValueSearch.FIRST_SLICE;
                !open.isEmpty() && !budget.isSpent();
                slice = ValueSearch.nextSlice(slice)) {
            shareOutMemory(open);
            long nodes = slice;
            Workers.map(open, budget, (move, share) -> advance(move, nodes, share));
            open.removeIf(move -> move.value.verdict().isFinal());
            long undecided = open.stream()
                    .filter(move -> !move.value.verdict().isDecided())
                    .count();
            budget.tell(new SearchReport.MovesDecided(searches.size() - (int) undecided, searches.size()));
        }
        Map<Point, Verdict> verdicts = new LinkedHashMap<>();
        for (int cell = 0; cell < board.cellCount(); cell++) {
            if (board.isLegal(cell)) {
                verdicts.put(board.point(cell), verdictOf(cell));
            }
        }
        return verdicts;
    }

    /** After {@link #run}, the line of a decided move: the move alone, if the budget runs out first. */
    List<Point> lineOf(Point move, Budget budget) {
        int cell = board.cell(move);
        int image = board.symmetry().lowestImage(cell);
        IntUnaryOperator mirror = board.symmetry().mapping(image, cell);
        List<Point> line = new ArrayList<>(List.of(move));
        MoveSearch known = searches.get(image);
        if (known != null && known.value.verdict().winner() != Stone.EMPTY) {
            Solution rest =
                    new BestLine(proverOf(known, budget)).of(known.value).orElse(Solution.NONE);
            for (Point next : rest.line()) {
                line.add(board.point(mirror.applyAsInt(board.cell(next))));
            }
        }
        return line;
    }

    /** Divides the unused memory among the unfinished moves, since the last few need by far the most. */
    private void shareOutMemory(List<MoveSearch> open) {
        long free = tableBytes;
        for (MoveSearch move : searches.values()) {
            free -= move.table.bytes();
            move.table.setMaxBytes(0);
        }
        for (MoveSearch move : open) {
            move.table.setMaxBytes(move.table.bytes() + free / open.size());
        }
    }

    private MoveSearch advance(MoveSearch move, long slice, Budget budget) {
        if (!budget.wasStopped()) {
            long nodes = move.value.verdict().isDecided() ? slice / LENGTH_SHARE : slice;
            move.value.advance(proverOf(move, budget), nodes);
        }
        return move;
    }

    private Prover proverOf(MoveSearch move, Budget budget) {
        ProofBoard after = new ProofBoard(game);
        after.play(move.cell);
        return new Prover(after, move.table, budget);
    }

    private Verdict verdictOf(int cell) {
        Stone mover = Position.stoneOf(board.toMove());
        MoveSearch known = searches.get(board.symmetry().lowestImage(cell));
        return known == null ? Verdict.winIn(mover, 1) : known.value.verdict().before(mover);
    }

    private boolean winsAtOnce(int cell) {
        return board.threatAt(cell, board.toMove()) == ThreatLevel.WIN;
    }
}
