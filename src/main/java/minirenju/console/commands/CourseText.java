package minirenju.console.commands;

import minirenju.board.Stone;
import minirenju.coach.Motif;
import minirenju.coach.Topic;
import minirenju.rules.Rules;

/** What each lesson of the course says. It is written in the words of five in a row, and counts stones for the game. */
record CourseText(Rules rules) {
    String title(Topic topic) {
        return counted(
                switch (topic) {
                    case MAKE_FIVE -> "Make {five} in a row";
                    case BLOCK_FOUR -> "Block a {four}";
                    case BLOCK_OPEN_THREE -> "Block the open {three}";
                    case MAKE_OPEN_FOUR -> "Make an open {four}";
                    case STRIKE_FIRST -> "Strike first";
                    case MAKE_DOUBLE_THREAT -> "Make a double threat";
                    case STOP_DOUBLE_THREAT -> "Stop a double threat";
                    case CHAIN -> "Play a chain of threats";
                    case FORBIDDEN_POINT -> "Use a forbidden point";
                });
    }

    /** The idea, and then the task. */
    String text(Topic topic) {
        return counted(
                switch (topic) {
                    case MAKE_FIVE ->
                        "You win with " + (rules.overlineWins(Stone.WHITE) ? "" : "exactly ") + "{five} of your stones "
                                + "in a row: across, down or diagonally. Find the point that finishes your line.";
                    case BLOCK_FOUR ->
                        "A line that needs only one more stone is called a {four}, even if it has a gap. Your opponent "
                                + "has one. Take the point that would finish it.";
                    case BLOCK_OPEN_THREE ->
                        "An open {three} is {three} stones in a line with room at both ends, even if they have a gap. "
                                + "One more makes an open {four}, which wins because you can block only one end. So "
                                + "block it now, right beside its stones or in the gap.";
                    case MAKE_OPEN_FOUR ->
                        "Your opponent has left your open {three} alone. Make it {four} in a row with both ends free. "
                                + "Only one end can be blocked, so you win in 2.";
                    case STRIKE_FIRST ->
                        "Look at your own lines before you block. Here you both have an open {three}, and whoever "
                                + "moves first wins the race. Win in 2.";
                    case MAKE_DOUBLE_THREAT ->
                        "A {four} or an open {three} is a threat, and one block stops it. But a stone where two of "
                                + "your lines cross can make two threats at once"
                                + (rules.hasFouls(Stone.BLACK) ? ", though Black may only make one of each kind" : "")
                                + ". Play there, and win in 3.";
                    case STOP_DOUBLE_THREAT ->
                        "Your opponent has a point where one stone would make two threats at once, and then it would "
                                + "be too late to block. Find where the two lines cross, and take that point first.";
                    case CHAIN ->
                        "A threat must be blocked, so it gives you a stone for free. Make a threat whose stone also "
                                + "lines up with others of yours, and follow it with a double threat. Win in 4.";
                    case FORBIDDEN_POINT ->
                        "In Renju, Black may not make two open threes or two fours with one stone, nor six in a row. "
                                + "Find such a forbidden point, and make a four that can only be blocked there. "
                                + "Win in 2.";
                });
    }

    private String counted(String text) {
        return text.replace("{five}", Motif.lineOf(rules.runLength()))
                .replace("{four}", Motif.lineOf(rules.runLength() - 1))
                .replace("{three}", Motif.lineOf(rules.runLength() - 2));
    }
}
