package minirenju.console;

import java.util.List;
import minirenju.board.Notation;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.text.Text;

/** The command loop: a line is read, split into words, looked up and run. */
public final class Console {
    private final Conversation conversation;
    private final Runnable computersTurn;
    private final Input input;
    private final boolean strict;

    /**
     * @param computersTurn runs before each prompt, and plays until a person is to move or the game is over
     * @param strict whether to stop at the first refusal
     */
    public Console(Conversation conversation, Runnable computersTurn, Input input, boolean strict) {
        this.conversation = conversation;
        this.computersTurn = computersTurn;
        this.input = input;
        this.strict = strict;
    }

    /** Obeys lines until the program is to end. Returns false if a strict console met a refusal. */
    public boolean run() {
        boolean onlyWatching = conversation.inHand().players().bothComputer();
        while (!conversation.hasQuit()) {
            try {
                computersTurn.run();
                // A game between two flags' players ends the run, unless that would close the screen that shows it.
                if (onlyWatching && conversation.game().isOver() && !conversation.isOnScreen()) {
                    break;
                }
                onlyWatching = false;
                conversation.display().refresh(conversation.game());
                String line = input.read(prompt(conversation.game()));
                obey(line == null ? "quit" : line);
            } catch (Refusal refusal) {
                conversation.say(refusal.reply(conversation.display()));
                if (strict) {
                    return false;
                }
            }
        }
        return true;
    }

    private static String prompt(GameView game) {
        if (game.isOver()) {
            return "> ";
        }
        return game.toMove() == Stone.BLACK ? "B> " : "W> ";
    }

    private void obey(String line) {
        if (Input.isTooLong(line)) {
            throw Refusal.huh("That line is longer than " + Input.MAX_LINE + " characters.");
        }
        Words words = Words.split(line);
        List<String> list = words.list();
        if (list.isEmpty()) {
            return;
        }
        boolean barePoint = startsPoint(list.get(0));
        Command command = conversation.commands().called(barePoint ? "move" : list.get(0));
        Arguments arguments = barePoint
                ? new Arguments(command, list, line)
                : new Arguments(command, list.subList(1, list.size()), Words.afterFirst(line));
        if (!(words.wellQuoted() || command.takesText()) || !command.takes(arguments.count())) {
            throw arguments.misuse();
        }
        command.handler().run(conversation, arguments);
    }

    /** Whether a line that starts with this word was meant as a point, well formed or not. */
    private static boolean startsPoint(String word) {
        int first = word.startsWith("-") ? 1 : 0;
        return word.startsWith("(")
                || (word.length() > first && Text.isDigit(word.charAt(first)))
                || Notation.read(word) != null;
    }
}
