package minirenju.console.commands;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import minirenju.coach.Challenge;
import minirenju.coach.Exercise;
import minirenju.coach.Puzzle;
import minirenju.coach.PuzzleMaker;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.search.Limits;
import minirenju.session.Attempt;
import minirenju.session.ChallengeAttempt;
import minirenju.session.Purpose;
import minirenju.session.PuzzleAttempt;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** {@code puzzle}. It remembers how the last one went. */
final class PuzzleCommands {
    /** The numbers that are drawn are short enough to pass on. */
    private static final int DRAWN_NUMBERS = 9999;

    private static final int HIGHEST_NUMBER = 999_999_999;

    private @Nullable PuzzleAttempt last;

    void start(Conversation conversation, Arguments arguments) {
        boolean defends = arguments.count() > 0 && arguments.keyword(0).equals("defend");
        int usual = last == null ? Puzzle.SHORTEST : last.nextLength();
        int asked = arguments.count() > 0 && !defends ? Text.wholeNumber(arguments.word(0)) : usual;
        int number = arguments.count() > 1
                ? Text.wholeNumber(arguments.word(1))
                : 1 + conversation.thinking().nextDeal().nextInt(DRAWN_NUMBERS);
        if (asked < 0 || number < 0) {
            throw arguments.misuse();
        }
        if (asked < Puzzle.SHORTEST || asked > Puzzle.LONGEST) {
            throw Refusal.sorry("a puzzle is a win in " + Puzzle.SHORTEST + " to " + Puzzle.LONGEST + " moves");
        }
        if (number > HIGHEST_NUMBER) {
            throw Refusal.sorry("a puzzle's number has at most nine digits");
        }
        Rules rules = conversation.game().rules();
        if (defends) {
            Challenge made = make(
                    conversation,
                    "a threat to stop",
                    budget -> PuzzleMaker.toDefend(rules, number, budget.upTo(PuzzleMaker.PATIENCE)));
            begin(
                    conversation,
                    made,
                    new ChallengeAttempt(made, new Purpose.Practice()),
                    "Puzzle: " + made.start().toMove() + " to play and stop the threat.");
            return;
        }
        // Without a length, the board's longest puzzle up to the usual length will do.
        int shortest = arguments.count() > 0 ? asked : Puzzle.SHORTEST;
        Puzzle made = make(
                conversation,
                "a win in " + shortest,
                budget -> IntStream.iterate(asked, length -> length >= shortest, length -> length - 1)
                        .mapToObj(length -> PuzzleMaker.toWin(rules, length, number, budget.upTo(PuzzleMaker.PATIENCE)))
                        .flatMap(Optional::stream)
                        .findFirst());
        last = new PuzzleAttempt(made, new Purpose.Practice());
        begin(
                conversation,
                made,
                last,
                "Puzzle " + number + ": " + made.attacker() + " to play and win in " + made.moves() + ".");
    }

    private static <T> T make(Conversation conversation, String what, Function<Budget, Optional<T>> maker) {
        return conversation.think(
                Optional.empty(),
                Limits.FOR_EVER,
                budget -> maker.apply(budget)
                        .orElseThrow(() -> Refusal.sorry(
                                budget.wasStopped()
                                        ? "the search for a puzzle was stopped"
                                        : "no puzzle with " + what + " was found for "
                                                + conversation.game().rules())));
    }

    private static void begin(Conversation conversation, Exercise puzzle, Attempt attempt, String task) {
        conversation.thinking().advanceDeal();
        conversation.session().beginExercise(puzzle.start().game(), attempt);
        conversation.ok();
        conversation.say(task);
        conversation.display().board(conversation.game());
    }
}
