package minirenju.console.commands;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import minirenju.analysis.Analyst;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Label;
import minirenju.console.Phrases;
import minirenju.game.GameView;
import minirenju.player.builtin.ExpertPlayer;
import minirenju.search.Budget;
import minirenju.search.NaturalOrder;
import minirenju.search.Solution;
import minirenju.search.Verdict;

/** {@code hint}, {@code best}, {@code solve} and {@code analyze}. Each starts afresh, so none depends on another. */
final class AnalysisCommands {
    private static final Duration PROOF_WORK = Duration.ofSeconds(10);
    private static final Duration BEST_WORK = Duration.ofSeconds(2);
    private static final int BEST_MOVES = 5;

    /** An estimate's line is less and less likely as it goes on, and this much of it fits a terminal. */
    private static final int MOVES_OF_AN_ESTIMATED_LINE = 6;

    /** The part of a terminal's analysis that goes to estimating the best points, where few can be proven. */
    private static final double FAVOURITES_SHARE = 0.1;

    private AnalysisCommands() {}

    static void hint(Conversation conversation, Arguments arguments) {
        GameView game = conversation.unfinishedGame();
        if (Replies.of(conversation).hint()) {
            return;
        }
        RatedMove advice = conversation.think(
                Optional.empty(),
                ExpertPlayer.USUAL_WORK,
                budget -> new Analyst(game.rules(), Analyst.USUAL_TABLE_BYTES)
                        .advise(game, NaturalOrder.fromTheCentre(game), budget));
        conversation.ok();
        boolean proven = advice.value() instanceof Verdict;
        conversation.say("Try " + conversation.name(advice.move()) + ": "
                + Phrases.of(proven ? advice.value() : Verdict.NOT_PROVEN));
        if (!proven) {
            conversation.say(Phrases.of(advice.value()));
        }
        conversation.display().hint(game, advice.move());
    }

    static void best(Conversation conversation, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        GameView game = conversation.unfinishedGame();
        List<RatedMove> moves = conversation.think(
                time, BEST_WORK, budget -> Analyst.forProofs(game.rules()).best(game, BEST_MOVES, budget));
        conversation.ok();
        for (int rank = 0; rank < moves.size(); rank++) {
            RatedMove move = moves.get(rank);
            int shown = move.value() instanceof Verdict ? move.line().size() : MOVES_OF_AN_ESTIMATED_LINE;
            conversation
                    .display()
                    .listItem(
                            rank + 1,
                            conversation.name(move.move()) + ": " + Phrases.of(move.value()) + " Line: "
                                    + conversation.names(
                                            move.line().stream().limit(shown).toList()));
        }
        conversation.display().hint(game, moves.stream().map(RatedMove::move).toArray(Point[]::new));
    }

    static void solve(Conversation conversation, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        GameView game = conversation.unfinishedGame();
        Solution solution = conversation.think(
                time,
                PROOF_WORK,
                budget -> Analyst.forProofs(game.rules())
                        .afterLookingForAWin(game, budget)
                        .solve(game, budget));
        conversation.ok();
        conversation.say(Phrases.of(solution.verdict()));
        if (!solution.line().isEmpty()) {
            conversation.say("Line: " + conversation.names(solution.line()));
        }
    }

    static void analyze(Conversation conversation, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        GameView game = conversation.unfinishedGame();
        boolean withFavourites = conversation.display().isTerminal() && !Analyst.isProvable(game);
        Map<Point, Label> labels = conversation.think(time, PROOF_WORK, budget -> labels(game, withFavourites, budget));
        conversation.ok();
        conversation.display().labelledBoard(game, labels);
        conversation.say("For " + game.toMove() + ": + wins, - loses (in N moves if shown), = draws, ? is not proven.");
        if (labels.values().stream().anyMatch(label -> label.kind() == Label.Kind.ESTIMATE)) {
            conversation.say("A percentage is an estimate, for the best few of the points that are not proven.");
        }
    }

    /** The estimates come first, so that they are there even if the proofs are cut short. */
    private static Map<Point, Label> labels(GameView game, boolean withFavourites, Budget budget) {
        Analyst analyst = Analyst.forProofs(game.rules());
        Map<Point, Label> labels = new HashMap<>();
        if (withFavourites) {
            for (RatedMove move :
                    analyst.estimate(game, game.legalMoves(), BEST_MOVES, budget.share(FAVOURITES_SHARE))) {
                labels.put(move.move(), Label.of(move.value(), game.toMove()));
            }
        }
        analyst.solveEach(game, 0, budget).forEach((move, solution) -> {
            if (solution.verdict().isDecided() || !labels.containsKey(move)) {
                labels.put(move, Label.of(solution.verdict(), game.toMove()));
            }
        });
        return labels;
    }
}
