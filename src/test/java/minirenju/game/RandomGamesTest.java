package minirenju.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded games, with undo and redo mixed in, against a scan of the whole board that shares nothing with the walk. */
class RandomGamesTest {
    private static final int GAMES = 40;

    @ParameterizedTest
    @ValueSource(
            strings = {"mini", "tictactoe", "1,9,3", "9,2,3", "4,7,4", "5,5,2", "gomoku:7", "standard:9", "renju:8"})
    void theRefereeAgreesWithAScanAfterEveryStep(String name) {
        Random random = new Random(name.hashCode());
        for (int played = 0; played < GAMES; played++) {
            Game game = new Game(NamedGames.parse(name));
            while (!game.isOver()) {
                step(game, random);
                assertThat(game.outcome().map(Outcome::winner).orElse(Stone.EMPTY))
                        .as("winner after %s", game.moves())
                        .isEqualTo(scanForWinner(game.rules(), game.moves()));
            }
            if (game.outcome().orElseThrow() == Outcome.Draw.BOARD_FULL) {
                assertThat(game.moves()).hasSize(game.rows() * game.columns()).doesNotHaveDuplicates();
            }
            assertUndoesToEmptyAndReplaysToTheEnd(game);
        }
    }

    private static void step(Game game, Random random) {
        int choice = random.nextInt(8);
        if (choice < 2 && !game.moves().isEmpty()) {
            game.undo();
        } else {
            List<Point> legal = game.legalMoves();
            Point move = legal.get(random.nextInt(legal.size()));
            GameView tried = game.view().after(move);
            assertThat(game.legalMoves()).isEqualTo(legal);
            game.play(move);
            assertThat(tried.moves()).isEqualTo(game.moves());
            assertThat(tried.legalMoves()).isEqualTo(game.legalMoves());
            assertThat(tried.isOver()).isEqualTo(game.outcome().isPresent());
            assertThat(tried.winner()).isEqualTo(scanForWinner(game.rules(), game.moves()));
        }
    }

    private static void assertUndoesToEmptyAndReplaysToTheEnd(Game game) {
        List<Point> moves = List.copyOf(game.moves());
        Outcome outcome = game.outcome().orElseThrow();
        moves.forEach(move -> game.undo());
        assertThat(game.legalMoves()).hasSize(game.rows() * game.columns());
        moves.forEach(game::play);
        assertThat(game.moves()).isEqualTo(moves);
        assertThat(game.outcome()).contains(outcome);
    }

    /** Spells out every row, column and diagonal, and looks for the run as text. */
    private static Stone scanForWinner(Rules rules, List<Point> moves) {
        String lines = allLines(rules, moves);
        if (hasRun(lines, 'B', rules.runLength(), rules.variant() == Variant.FREESTYLE)) {
            return Stone.BLACK;
        }
        return hasRun(lines, 'W', rules.runLength(), rules.variant() != Variant.STANDARD) ? Stone.WHITE : Stone.EMPTY;
    }

    private static boolean hasRun(String lines, char stone, int length, boolean orLonger) {
        String run = String.valueOf(stone).repeat(length);
        return lines.contains(run)
                && (orLonger
                        || Pattern.compile("(?<!" + stone + ")" + run + "(?!" + stone + ")")
                                .matcher(lines)
                                .find());
    }

    /** In a grid with a spare column, each direction is a fixed stride, and the spare column ends each line. */
    private static String allLines(Rules rules, List<Point> moves) {
        int width = rules.columns() + 1;
        char[] grid = new char[rules.rows() * width];
        Arrays.fill(grid, '.');
        for (int i = 0; i < moves.size(); i++) {
            grid[moves.get(i).row() * width + moves.get(i).column()] = i % 2 == 0 ? 'B' : 'W';
        }
        StringBuilder lines = new StringBuilder();
        for (int stride : new int[] {1, width - 1, width, width + 1}) {
            for (int start = 0; start < stride; start++) {
                for (int at = start; at < grid.length; at += stride) {
                    lines.append(grid[at]);
                }
                lines.append('.');
            }
        }
        return lines.toString();
    }
}
