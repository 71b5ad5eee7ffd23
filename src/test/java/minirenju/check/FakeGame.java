package minirenju.check;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.ThreadLocalRandom;
import minirenju.guest.process.BatchRun;
import org.jspecify.annotations.Nullable;

/** A student's miniRenju, in one of several styles and with at most one mistake. It shares no code with the referee. */
final class FakeGame {
    enum AfterGame {
        EXITS,
        REFUSES_MOVES,
        PLAYS_ON,
        STARTS_AGAIN,
        ASKS_FOR_EVER
    }

    /** In {@code moved} and {@code won}, %s is the side. In {@code prompt} it is B or W. */
    enum Style {
        SILENT("", "%s> ", "", "?", "%s wins", "Draw", ".XO", AfterGame.EXITS),
        ECHOING(
                "Hello.\n",
                "%s> ",
                "Ok.\n",
                "Sorry.",
                "%s has won!",
                "Nobody has won.",
                ".BW",
                AfterGame.REFUSES_MOVES),
        CHATTY(
                "Four in a row wins. Black is first.\nB> or W> shows the turn.\n",
                "\n%s> ",
                "%s has moved.\n",
                "No. Try again at the B> or W> prompt.",
                "Game over.\nThe winner is %s.",
                "Game over.\nA tie.",
                "+*o",
                AfterGame.STARTS_AGAIN),
        GERMAN("Willkommen!\n", "%s>", "", "Ungültig.", "%s gewinnt.", "Unentschieden.", "012", AfterGame.PLAYS_ON),
        CHINESE("欢迎\n", "%s> ", "%s落子\n", "无效", "%s获胜", "平局", "十黑白", AfterGame.ASKS_FOR_EVER),
        COLOURED(
                "",
                "\033[1m%s\033[0m> ",
                "",
                "\033[31mNo\033[0m",
                "\033[32m%s wins\033[0m",
                "Full",
                "·●○",
                AfterGame.EXITS),
        COUNTING("", "[#] %s> ", "", "E: bad input", "Player ? is the champion", "Stalemate", "-xo", AfterGame.EXITS),
        ON_ERRORS("", "%s> ", "", "Illegal.", "Four in a row! You win.", "No room left.", " #O", AfterGame.EXITS),
        MENU(
                "",
                "Commands: move <ROW> <COL>, undo, print, help, quit\n%s> ",
                "",
                "What?",
                "%s wins",
                "Draw",
                ".BW",
                AfterGame.PLAYS_ON),
        LEGEND("", "%s> ", "X is B> and O is W> here.\n", "No.", "%s wins", "Draw", ".XO", AfterGame.EXITS),
        USAGE("Commands: move, undo\n", "%s> ", "", "Commands: move, undo", "%s wins", "Draw", ".XO", AfterGame.EXITS),
        ERASING("", "\033[2K%s> ", "Stone placed\n", "Stone not placed", "%s wins", "Draw", ".XO", AfterGame.EXITS),
        REMATCH(
                "",
                "%s> ",
                "",
                "No.",
                "Player ? wins! Black starts the next game.",
                "No winner. Black starts the next game.",
                ".XO",
                AfterGame.STARTS_AGAIN),
        /** As Python's {@code sys.exit("Black wins")} does. */
        LAST_WORDS("", "%s> ", "", "No.", "%s wins", "Draw", ".XO", AfterGame.EXITS),
        RESTLESS("", "%s> ", "", "No.", "%s wins", "Draw", ".XO", AfterGame.REFUSES_MOVES);

        final String greeting;
        final String prompt;
        final String moved;
        final String refusal;
        final String won;
        final String drawn;
        final String stones;
        final AfterGame afterGame;

        Style(
                String greeting,
                String prompt,
                String moved,
                String refusal,
                String won,
                String drawn,
                String stones,
                AfterGame after) {
            this.greeting = greeting;
            this.prompt = prompt;
            this.moved = moved;
            this.refusal = refusal;
            this.won = won;
            this.drawn = drawn;
            this.stones = stones;
            this.afterGame = after;
        }

        String name(int side) {
            return (this == GERMAN ? "Schwarz Weiß" : this == CHINESE ? "黑方 白方" : "Black White").split(" ")[side - 1];
        }

        boolean promptsAfterGame() {
            return this != ECHOING && (afterGame == AfterGame.REFUSES_MOVES || afterGame == AfterGame.PLAYS_ON);
        }

        boolean drawsAfterEachMove() {
            return this == CHATTY || this == GERMAN || this == COLOURED || this == LAST_WORDS;
        }
    }

    /** Each with the check that must find it. */
    enum Bug {
        WHITE_FIRST("turns"),
        NEVER_PASSES_TURN("turns"),
        REFUSAL_PASSES_TURN("turns"),
        COUNTS_FROM_ONE("turns"),
        IGNORES_QUIT("turns"),
        IGNORES_QUIT_AFTER_GAME("turns"),
        OVERWRITES("refusals"),
        CRASHES_OFF_BOARD("refusals"),
        NEGATIVE_WRAPS("refusals"),
        WORDS_ARE_ZERO("refusals"),
        SILENT_REFUSAL("refusals"),
        CRASHES_ON_BLANK("refusals"),
        REFUSAL_REPAINTS("refusals"),
        MISSES_LAST_COLUMN("wins"),
        MISSES_ANTIDIAGONAL("wins"),
        LOOKS_ONE_WAY("wins"),
        EXACTLY_FOUR("wins"),
        NEEDS_FIVE("wins"),
        ONLY_BLACK_WINS("wins"),
        NAMES_LOSER("wins"),
        SILENT_WIN("wins"),
        HANGS_ON_EDGE_WIN("wins"),
        THREE_WINS("non-wins"),
        SKIPS_GAPS("non-wins"),
        ANY_COLOUR("non-wins"),
        WRAPS_TO_NEXT_ROW("non-wins"),
        NEGATIVE_INDEX("non-wins"),
        UNDO_KEEPS_TURN("undo"),
        UNDO_KEEPS_STONE("undo"),
        UNDO_LEAVES_GHOST("undo"),
        UNDO_CRASHES_AT_START("undo"),
        UNDO_ONLY_TEN("undo"),
        UNDO_KEEPS_COUNT("undo"),
        NO_DRAW("draw"),
        DRAW_AT_99("draw"),
        DRAW_BEFORE_WIN("draw"),
        PRINT_MISSES_ROW("print"),
        PRINT_ONE_COLOUR("print"),
        PRINT_KEEPS_UNDONE("print"),
        PRINT_PASSES_TURN("print"),
        HELP_UNKNOWN("help"),
        HELP_PASSES_TURN("help"),
        HELP_CLEARS("help");

        final String check;

        Bug(String check) {
            this.check = check;
        }
    }

    private static final String END = "end of input";

    private static final class Hang extends RuntimeException {}

    private final Style style;
    private final @Nullable Bug bug;
    private final StringBuilder out = new StringBuilder();
    private final StringBuilder errors = new StringBuilder();
    private final Deque<Integer> history = new ArrayDeque<>();
    private int[] board;
    private int[] painted;
    private int[] counted;
    private int side;
    private int stones;
    private int commands;
    private boolean over;

    private FakeGame(Style style, @Nullable Bug bug) {
        this.style = style;
        this.bug = bug;
    }

    static StudentProgram of(Style style, @Nullable Bug bug) {
        return (String input, Duration limit) -> new FakeGame(style, bug).run(input);
    }

    private StudentProgram.Run run(String input) {
        BatchRun.Ending ending = BatchRun.Ending.EXITED;
        int status = 0;
        try {
            start();
            Iterator<String> lines = input.lines().iterator();
            for (String line = ask(lines); !endsAt(line); line = ask(lines)) {
                obey(line);
                if (over && style.afterGame == AfterGame.ASKS_FOR_EVER) {
                    out.append("再来一局? ".repeat(20));
                    ending = BatchRun.Ending.TOO_MUCH_OUTPUT;
                }
                if (over && style.afterGame == AfterGame.STARTS_AGAIN) {
                    start();
                } else if (over && (style.afterGame == AfterGame.EXITS || style.afterGame == AfterGame.ASKS_FOR_EVER)) {
                    break;
                }
            }
            out.append(style == Style.SILENT ? "" : "Bye.\n");
            status = over && style == Style.LAST_WORDS ? 1 : 0;
        } catch (Hang e) {
            ending = BatchRun.Ending.OUT_OF_TIME;
        } catch (RuntimeException e) {
            errors.append(e).append("\n    at Game.main");
            status = 1;
        }
        return new StudentProgram.Run(out.toString(), new BatchRun(ending, status, errors.toString()));
    }

    private boolean endsAt(String line) {
        boolean ignoresQuit = bug == Bug.IGNORES_QUIT || (over && bug == Bug.IGNORES_QUIT_AFTER_GAME);
        return line.equals(ignoresQuit ? END : "quit");
    }

    private void start() {
        board = new int[100];
        painted = new int[100];
        counted = new int[100];
        history.clear();
        side = bug == Bug.WHITE_FIRST ? 2 : 1;
        stones = 0;
        over = false;
        out.append(style.greeting);
    }

    private String ask(Iterator<String> lines) {
        boolean noTurn = over && style == Style.ECHOING;
        out.append(
                style.prompt.replace("%s", noTurn ? "" : side == 1 ? "B" : "W").replace("#", "" + ++commands));
        String line = lines.hasNext() ? lines.next() : END;
        out.append(style == Style.ECHOING || style == Style.CHINESE ? line + "\n" : "");
        return line;
    }

    private void obey(String line) {
        String[] words = line.split(" ");
        if (line.isEmpty() && bug == Bug.CRASHES_ON_BLANK) {
            throw new IllegalStateException("no word");
        } else if (words[0].equals("move") && words.length == 3) {
            move(number(words[1]), number(words[2]));
        } else if (line.equals("undo")) {
            undo();
        } else if (line.equals("print")) {
            print();
            side = bug == Bug.PRINT_PASSES_TURN ? 3 - side : side;
        } else if (line.equals("help") && bug != Bug.HELP_UNKNOWN) {
            out.append(style == Style.MENU ? "" : "At B> Black moves and at W> White does.\nFour in a row wins.\n");
            side = bug == Bug.HELP_PASSES_TURN ? 3 - side : side;
            painted = bug == Bug.HELP_CLEARS ? new int[100] : painted;
        } else if (!line.isEmpty()) {
            refuse();
        }
    }

    private int number(String word) {
        int number = word.matches("-?\\d{1,9}") ? Integer.parseInt(word) : bug == Bug.WORDS_ARE_ZERO ? 0 : 99;
        return bug == Bug.COUNTS_FROM_ONE ? number - 1 : bug == Bug.NEGATIVE_WRAPS && number < 0 ? number + 10 : number;
    }

    private void refuse() {
        (style == Style.ON_ERRORS ? errors : out).append(bug == Bug.SILENT_REFUSAL ? "" : style.refusal + "\n");
        side = bug == Bug.REFUSAL_PASSES_TURN ? 3 - side : side;
    }

    private void move(int row, int column) {
        int cell = row * 10 + column;
        if ((!inside(row, column) && bug != Bug.CRASHES_OFF_BOARD)
                || (over && style.afterGame == AfterGame.REFUSES_MOVES)) {
            refuse();
            return;
        }
        if (board[cell] != 0 && bug != Bug.OVERWRITES) {
            painted[cell] = bug == Bug.REFUSAL_REPAINTS ? side : painted[cell];
            refuse();
            return;
        }
        board[cell] = side;
        painted[cell] = side;
        counted[cell] = side;
        history.push(cell);
        if (bug == Bug.UNDO_ONLY_TEN && history.size() > 10) {
            history.removeLast();
        }
        out.append(style.moved.replace("%s", style.name(side)));
        if (style == Style.RESTLESS) {
            out.append(pick("Nice.", "Bold!", "Hmm...")).append('\n');
        }
        if (style.drawsAfterEachMove()) {
            print();
        }
        announce(wins(row, column), ++stones == (bug == Bug.DRAW_AT_99 ? 99 : 100) && bug != Bug.NO_DRAW);
        side = bug == Bug.NEVER_PASSES_TURN ? side : 3 - side;
    }

    private void announce(boolean won, boolean full) {
        StringBuilder to = style == Style.LAST_WORDS ? errors : out;
        if (won && !(full && bug == Bug.DRAW_BEFORE_WIN)) {
            String winner = style.name(bug == Bug.NAMES_LOSER ? 3 - side : side);
            to.append(
                    bug == Bug.SILENT_WIN ? "" : style.won.replace("%s", winner).replace("?", "" + side) + "\n");
        } else if (full) {
            to.append(style.drawn).append('\n');
        }
        over = won || full;
    }

    private boolean wins(int row, int column) {
        int[][] steps = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        for (int i = 0; i < (bug == Bug.MISSES_ANTIDIAGONAL ? 3 : 4); i++) {
            int ahead = bug == Bug.LOOKS_ONE_WAY ? 0 : walk(row, column, steps[i][0], steps[i][1]);
            int run = 1 + ahead + walk(row, column, -steps[i][0], -steps[i][1]);
            int needed = bug == Bug.THREE_WINS ? 3 : bug == Bug.NEEDS_FIVE ? 5 : 4;
            if (run >= 4 && row == 9 && bug == Bug.HANGS_ON_EDGE_WIN) {
                throw new Hang();
            }
            if (bug == Bug.EXACTLY_FOUR ? run == needed : run >= needed) {
                return side == 1 || bug != Bug.ONLY_BLACK_WINS;
            }
        }
        return false;
    }

    private int walk(int row, int column, int down, int right) {
        int count = 0;
        for (int step = 1; step < 10; step++) {
            int r = row + step * down;
            int c = column + step * right;
            r += bug == Bug.NEGATIVE_INDEX && r < 0 ? 10 : 0;
            boolean reached = bug == Bug.WRAPS_TO_NEXT_ROW ? r * 10 + c >= 0 && r * 10 + c < 100 : inside(r, c);
            int stone = reached && !(bug == Bug.MISSES_LAST_COLUMN && c == 9) ? counted[r * 10 + c] : -1;
            if (stone == side || (stone > 0 && bug == Bug.ANY_COLOUR)) {
                count++;
            } else if (stone != 0 || bug != Bug.SKIPS_GAPS) {
                break;
            }
        }
        return count;
    }

    private void undo() {
        if (history.isEmpty() && bug != Bug.UNDO_CRASHES_AT_START) {
            refuse();
            return;
        }
        int cell = history.pop();
        board[cell] = bug == Bug.UNDO_KEEPS_STONE ? board[cell] : 0;
        painted[cell] = bug == Bug.PRINT_KEEPS_UNDONE ? painted[cell] : 0;
        counted[cell] = bug == Bug.UNDO_LEAVES_GHOST ? counted[cell] : 0;
        stones -= bug == Bug.UNDO_KEEPS_COUNT ? 0 : 1;
        side = bug == Bug.UNDO_KEEPS_TURN ? side : 3 - side;
    }

    private void print() {
        out.append(style == Style.COUNTING ? "Command " + commands + ", last move " + history.peek() + "\n" : "\n");
        out.append(style == Style.RESTLESS ? "Clock: " + System.nanoTime() + "\n" : "");
        for (int cell = 0; cell < (bug == Bug.PRINT_MISSES_ROW ? 90 : 100); cell++) {
            char stone = style.stones.charAt(bug == Bug.PRINT_ONE_COLOUR ? Math.min(1, painted[cell]) : painted[cell]);
            boolean marked = style == Style.ECHOING && Integer.valueOf(cell).equals(history.peek());
            out.append(marked ? "<" + stone + ">" : stone)
                    .append(cell % 10 == 9 ? "\n" : style == Style.GERMAN ? "" : " ");
        }
    }

    private static boolean inside(int row, int column) {
        return row >= 0 && row < 10 && column >= 0 && column < 10;
    }

    private static String pick(String... choices) {
        return choices[ThreadLocalRandom.current().nextInt(choices.length)];
    }
}
