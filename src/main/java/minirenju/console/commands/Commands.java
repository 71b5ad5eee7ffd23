package minirenju.console.commands;

import static minirenju.console.Parameter.Kind.FILE;
import static minirenju.console.Parameter.Kind.GAME;
import static minirenju.console.Parameter.Kind.MOVES;
import static minirenju.console.Parameter.Kind.MOVE_LIST;
import static minirenju.console.Parameter.Kind.N;
import static minirenju.console.Parameter.Kind.NUMBER;
import static minirenju.console.Parameter.Kind.PLAYER;
import static minirenju.console.Parameter.Kind.POINT;
import static minirenju.console.Parameter.Kind.POINTS;
import static minirenju.console.Parameter.Kind.SECONDS;
import static minirenju.console.Parameter.Kind.TEXT;
import static minirenju.console.Parameter.Kind.TOPIC;
import static minirenju.console.Parameter.optional;
import static minirenju.console.Parameter.required;

import java.util.List;
import minirenju.console.Command;
import minirenju.console.CommandTable;
import minirenju.console.CommandTable.Group;
import minirenju.console.Parameter;

/** The command table. A new command is one entry here, and the method that the entry names. */
public final class Commands {
    private Commands() {}

    /** A table for one run, since some commands remember how they were last used. */
    public static CommandTable table() {
        ReviewCommands reviews = new ReviewCommands();
        return new CommandTable(
                new Group("The game", game()),
                new Group("Playing the computer", opponent()),
                new Group("Learning and analysis", study(new LessonCommands(), new PuzzleCommands(), reviews)),
                new Group("Keeping and sharing games", records(new FileCommands(reviews))),
                new Group("The display", display()));
    }

    private static List<Command> game() {
        return List.of(
                entry("move m", GameCommands::move, required(POINT))
                        .help("place a stone; the point alone will do", "move 3 4", """
            Places a stone for the side to move. Rows and columns count from 0 at the
            top left. "m 3 4", "3 4", "3,4" and "(3, 4)" all do the same.
            A point can also be a letter and a number, as in "h8": see "help notation"."""),
                entry("undo u", GameCommands::undo, optional(N, "all")).help("take moves back", "undo 2", """
            Takes back one move, N moves or all of them, even after the game is over.
            Against the computer it goes back to your turn."""),
                entry("redo", GameCommands::redo, optional(N, "all"))
                        .help("play again what was taken back", "redo all", """
            Plays again what "undo" took back, or goes on along the line that you are in."""),
                entry("print p board show", GameCommands::print, optional("moves"))
                        .help("show the board", "print", """
            Shows the board, with the last move in parentheses. In Renju, x marks a point
            that is forbidden to Black. "print moves" shows each stone's number instead."""),
                entry("history", GameCommands::history).help("list the moves so far", "history", """
            Lists the moves so far, oldest first."""),
                entry("new", GameCommands::newGame, optional(GAME), optional("fair", "swap2"))
                        .help("start again, or start another game", "new gomoku", """
            Clears the board. The computer keeps its side, and without GAME the rules stay.
              mini             10x10, four or more in a row
              tictactoe        3x3, three in a row
              gomoku[:SIZE]    five or more in a row; SIZE is 5 to 26, usually 15
              standard[:SIZE]  exactly five in a row
              renju[:SIZE]     five in a row; no double three, double four or overline
                               for Black
              ROWS,COLUMNS,K   K or more in a row, on a board of up to 26x26
            "fair" starts from a few stones after which a short search finds no win, though
            "solve" may. With "swap2" one player sets the stones: see "help choose"."""),
                entry("resign", GameCommands::resign).help("give the game up", "resign", """
            The side to move gives up. "undo" takes that back."""),
                entry("choose", Swap2Replies::choose, required("black", "white", "two"))
                        .help("take a colour in a swap2 opening", "choose white", """
            After "new swap2" the first player places three stones: Black, White, Black.
            The second takes a colour, or places two more stones and lets the first choose.
            A computer seated as Black is the first player, and as White the second."""),
                entry("?", Help::commands, optional("all")).help("list the commands", "? all", """
            Lists the commands that a player needs, or all of them."""),
                entry("help h", Help::help, optional(TOPIC)).help("explain the game, or one command", "help undo", """
            Explains how to play, or one command, a game such as gomoku, or a topic:
            rules, levels, swap2 or patterns."""),
                entry("quit exit", GameCommands::quit).help("leave", "quit", """
            Leaves the program, as the end of input does."""));
    }

    private static List<Command> opponent() {
        return List.of(
                entry("play", LadderCommands::play, optional(GAME))
                        .help("play the next game, at the level that suits you", "play gomoku", """
            Starts a game against the computer. The colours alternate, and each has its own
            level, which a win moves up and a loss down. A win with "undo" or any advice
            moves nothing. "level 5" between games moves you there."""),
                entry("score", LadderCommands::score, optional("reset"))
                        .help("show how you are getting on", "score", """
            Shows your levels and results from "play", and the pattern that you miss most.
            A terminal remembers them. "score reset" starts afresh, and keeps a backup."""),
                entry(
                                "computer",
                                ComputerCommands::computer,
                                optional("on", "off"),
                                optional("black", "white", "both"),
                                optional(PLAYER))
                        .help("choose who plays each side", "computer white greedy", """
            "computer on" gives the computer the side that is not to move, and
            "computer off" frees both. A side alone, as in "computer black", swaps sides.
            A side with a player leaves the other side as it is, so two players can meet.
            The words come in any order. With none, it says who is playing."""),
                entry("level", LadderCommands::level, optional(N, "easy", "medium", "hard", "easier", "harder"))
                        .help("play the computer at a level from 1 to 8", "level 3", """
            Seats the computer at that level, as "computer level:3" does. Level 1 is for
            beginners and level 8 is "expert". Easy, medium and hard are 2, 4 and 6.
            Between games it also sets the level of the next game from "play", and
            "level easier" or "level harder" moves that by one step."""),
                entry("rematch", GameCommands::rematch).help("play again with the sides swapped", "rematch", """
            Starts again from the same opening with the sides swapped, and gives the score
            so far. "new" or another opponent starts the score afresh."""),
                entry("go", ComputerCommands::go, optional(PLAYER))
                        .help("let the computer make this one move", "go greedy", """
            The computer makes one move for the side to move. Without PLAYER it is the one
            you are playing against, or else tactical."""),
                entry("time", ComputerCommands::time, optional(SECONDS, "off"))
                        .help("set the computer's time for a move", "time 0.5", """
            Sets or shows how long the computer may think about each move. With "off" it
            does a fixed amount of work, so the same game repeats on any machine."""),
                entry("players", ComputerCommands::players).help("list the players", "players", """
            Lists the players that "computer" and "go" can name."""));
    }

    private static List<Command> study(LessonCommands lessons, PuzzleCommands puzzles, ReviewCommands reviews) {
        return List.of(
                entry("learn", new CourseCommands()::learn, optional(N))
                        .help("take the next lesson of a short course", "learn 3", """
            Sets the next position of a course that takes about ten minutes, or starts
            lesson N. Three right answers pass a lesson, and "hint" gives a clue. It
            teaches the game on the board, and a terminal remembers how far you are."""),
                entry("hint", advice(AnalysisCommands::hint)).help("suggest a move", "hint", """
            Suggests the move that "expert" would make, and says who wins if that is
            proven. If not, it adds an estimate. It thinks for about a second at most."""),
                entry("why", advice(lessons::why), optional(N))
                        .help("show the move that lost the game, and why", "why 5", """
            Explains the move that the loser can learn most from: the pattern, a better
            move, and what to do next time. In a running game it explains your last move,
            and with N it explains move N."""),
                entry("retry", lessons::retry).help("try one of your own mistakes again", "retry", """
            Sets the position before a mistake of yours, the last game's first, and gives
            the goal. Any move that reaches it solves it, and the computer then plays on.
            A mistake comes back until you solve it at the first try, without being shown."""),
                entry("review", advice(reviews::review), optional(SECONDS))
                        .help("show where the game was won and lost", "review", """
            Names each fault, the better move and why. SECONDS is for the whole game.
              blunder     is proven to give up a win or a draw
              mistake     seems much worse, or misses or allows a win in one or two
              inaccuracy  wins later or loses sooner, by two moves or more"""),
                entry("goto", StudyCommands::goTo, required(N, "start", "end"))
                        .help("go to a move of the game, to try another", "goto 4", """
            Goes to the position after move N of the main line, and gives you the side to
            move. Another move there starts a variation, and "goto end" comes back. To
            enter a variation again, play its move."""),
                entry("comment", StudyCommands::comment, optional(TEXT))
                        .help("add a remark to this move, or show it", "comment Too far from the fight.", """
            Adds TEXT to the comment at this move. It is shown whenever you come to the
            move again, and "save" keeps it. Without TEXT it shows the comment."""),
                entry("puzzle", puzzles::start, optional(MOVES, "defend"), optional(NUMBER))
                        .help("find a forced win, or stop one", "puzzle 3", """
            Makes a position in which just one move wins in MOVES, from 2 to 5. Without
            MOVES it is harder or easier by how the last one went. "puzzle defend" sets a
            threat to stop. The first "hint" is a clue and the second is the move. The same
            words and NUMBER give the same puzzle again."""),
                entry("best", advice(AnalysisCommands::best), optional(SECONDS))
                        .help("list the best few moves", "best 10", """
            Lists up to five moves, best first, each with the play that follows it.
            "Black wins in 5" is a proof. "Black about 62%" is an estimate of the share of
            the points that Black can expect. Without SECONDS it does two seconds' work."""),
                entry("solve", advice(AnalysisCommands::solve), optional(SECONDS))
                        .help("prove who wins, and show how", "solve 30", """
            Proves who wins with best play and in how many of the winner's moves, and
            shows the line. It never guesses: "at most" means that a faster win may exist.
            Without SECONDS it does about ten seconds' work at most."""),
                entry("analyze", advice(AnalysisCommands::analyze), optional(SECONDS))
                        .help("show what every move leads to", "analyze 30", """
            Shows what playing on each point gives the side to move: +3 wins in 3 moves,
            this one included, -2 loses to the opponent's second move, and = draws. A bare
            + or - has no proven length, and ? is not proven at all. Without SECONDS it
            does about ten seconds' work at most."""));
    }

    private static List<Command> records(FileCommands files) {
        return List.of(
                entry("save", files::save, required(FILE), optional("notes"), optional("overwrite"))
                        .help("write the game to a file", "save lunch", """
            Writes the whole game with its names, variations and comments: as SGF, or as
            PSQ if FILE ends in .psq. A name with no extension gets .sgf. Only the word
            "overwrite" replaces a file. Put a name with spaces or # in double quotes.
            "notes" adds the last review."""),
                entry("load", FileCommands::load, required(FILE), optional(N), optional(GAME))
                        .help("read a game from a file", "load lunch", """
            Reads SGF, PSQ, a RenLib library or a list of moves such as h8 i9 j10, and
            gives both sides to people. N picks a game from a file that has several. GAME,
            as for "new", sets the board and rules in place of the file's."""),
                entry("resume", KeptGameCommands::resume, optional(N))
                        .help("go on with the last unfinished game", "resume", """
            At a terminal the game is kept after every move. This brings back the last one
            that was left unfinished, with its rules and sides. With N, it brings back
            the one that was left N games ago."""),
                entry("games", KeptGameCommands::games, optional(N))
                        .help("list your latest games, or open one", "games 2", """
            At a terminal, every game that you move in is kept, finished or not. This lists
            the latest. With N it opens that one, to go on with it or to study it."""),
                entry(
                                "setup",
                                PositionCommands::setup,
                                optional(POINTS).after("black"),
                                optional(POINTS).after("white"),
                                optional("black", "white").after("turn"))
                        .help("start from any position", "setup black 4 4, 4 5 white 0 0 turn white", """
            Puts these stones on the empty board, and gives both sides to people. Black is
            to move unless you say otherwise. "undo" stops at this position."""),
                entry("position", PositionCommands::position, optional(MOVE_LIST))
                        .help("show the moves on one line, or set them", "position h8i9j10", """
            Shows the moves on one line, to copy. With MOVES, it replaces the game by those
            moves, and gives both sides to people. MOVES is a list such as "h8 i9" or
            "4 4, 3 3", a link from Gomocalc or PlayOK, or the text of an SGF file. "-" is
            the empty board."""));
    }

    private static List<Command> display() {
        return List.of(
                entry("screen", GameCommands::screen).help("play on a full screen, with the mouse", "screen", """
            Gives the whole window to the board. A click, or the arrow keys and Enter,
            places a stone. The last row lists the other keys: ":" opens a line for any
            command, and Esc returns to the prompt. It needs a terminal."""),
                entry("notation", GameCommands::notation, optional("numbers", "letters"))
                        .help("write points as 7 7 or as h8", "notation letters", """
            Chooses how boards and replies write a point. Either way can always be typed.
              numbers  7 7: the row and the column, from 0 at the top left
              letters  h8: the column, with i included, and the row, from 1 at the bottom
            Until it is told, a terminal follows the way that you last typed a point."""));
    }

    /** For a command that searches the game for the person, after which a win is not theirs alone. */
    private static Command.Handler advice(Command.Handler handler) {
        return (conversation, arguments) -> {
            handler.run(conversation, arguments);
            conversation.inHand().helped();
        };
    }

    private static Entry entry(String names, Command.Handler handler, Parameter... parameters) {
        return new Entry(List.of(names.split(" ", -1)), handler, List.of(parameters));
    }

    private record Entry(List<String> names, Command.Handler handler, List<Parameter> parameters) {
        Command help(String summary, String example, String text) {
            return new Command(names, handler, parameters, summary, example, text);
        }
    }
}
