package minirenju.console.commands;

import java.util.Optional;
import minirenju.coach.Puzzle;
import minirenju.coach.PuzzleMaker;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.rules.Rules;
import minirenju.search.Limits;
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
        int usual = last == null ? Puzzle.SHORTEST : last.nextLength();
        int asked = arguments.count() > 0 ? Text.wholeNumber(arguments.word(0)) : usual;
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
        Puzzle made = make(conversation, asked, arguments.count() > 0 ? asked : Puzzle.SHORTEST, number);
        conversation.thinking().advanceDeal();
        last = new PuzzleAttempt(made);
        conversation.session().beginExercise(Game.after(made.rules(), made.stones()), last);
        conversation.ok();
        conversation.say("Puzzle " + number + ": " + made.attacker() + " to play and win in " + made.moves() + ".");
        conversation.display().board(conversation.game());
    }

    /** The longest that this board has, within the range. */
    private Puzzle make(Conversation conversation, int longest, int shortest, int number) {
        Rules rules = conversation.game().rules();
        return conversation.think(Optional.empty(), Limits.FOR_EVER, budget -> {
            for (int length = longest; length >= shortest; length--) {
                Optional<Puzzle> made = PuzzleMaker.make(rules, length, number, budget.upTo(PuzzleMaker.PATIENCE));
                if (made.isPresent()) {
                    return made.get();
                }
                if (budget.wasStopped()) {
                    throw Refusal.sorry("the search for a puzzle was stopped");
                }
            }
            throw Refusal.sorry("no puzzle with a win in " + shortest + " was found for " + rules);
        });
    }
}
