package minirenju.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchTest {
    private static final Roster ROSTER = Roster.builtIn().with("stubborn", Stubborn::new);

    /** Always plays the centre of a 15x15 board. */
    private static final class Stubborn implements Player {
        @Override
        public String name() {
            return "stubborn";
        }

        @Override
        public Point choose(GameView game, Turn turn) {
            return new Point(7, 7);
        }
    }

    @ParameterizedTest
    @CsvSource({"adjacent, random", "greedy, adjacent", "tactical, greedy"})
    void eachPlayerOutscoresTheOneBeforeIt(String stronger, String weaker) throws IOException {
        Scoresheet score = play(fixture(stronger, weaker, "mini", Openings.NONE, 0), 200, 1, (game, soFar) -> {});
        assertThat(Elo.of(score.total()).low()).isPositive();
    }

    @Test
    void eachOpeningIsPlayedFromBothSides() throws IOException {
        Map<Integer, PlayedGame> games = new TreeMap<>();
        play(randomOpenings("gomoku", 0), 4, 1, (game, score) -> games.put(game.number(), game));
        assertThat(games.values())
                .extracting(game -> game.credits().black())
                .containsExactly("greedy", "tactical", "greedy", "tactical");
        List<List<Point>> openings = games.values().stream()
                .map(game -> game.game().moves().subList(0, 4))
                .toList();
        assertThat(openings.get(0)).isEqualTo(openings.get(1)).isNotEqualTo(openings.get(2));
        assertThat(openings.get(2)).isEqualTo(openings.get(3));
    }

    @Test
    void aSeedRepeatsEveryGameOnAnyNumberOfThreads() throws IOException {
        assertThat(movesOfEachGame(5, 1)).isEqualTo(movesOfEachGame(5, 4));
        assertThat(movesOfEachGame(5, 1).values())
                .doesNotContainAnyElementsOf(movesOfEachGame(6, 1).values());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,2", "tictactoe", "1,26,26", "renju:5"})
    void randomOpeningsFitAnyBoard(String rules) throws IOException {
        assertThat(play(randomOpenings(rules, 0), 21, 2, (game, score) -> {}).games())
                .isEqualTo(21);
    }

    @Test
    void aForfeitLosesOnlyThatGame() throws IOException {
        List<Point> beforeDoubleThree = Games.points("7 5, 0 0, 7 6, 0 2, 5 7, 0 4, 6 7, 0 6");
        Fixture fixture = fixture("random", "stubborn", "renju", (pair, random) -> beforeDoubleThree, 0);
        assertThat(play(fixture, 22, 3, (game, score) -> {}).report())
                .startsWith(
                        "random      wins  losses   draws",
                        "as Black      11       0       0",
                        "as White      11       0       0",
                        "in all        22       0       0",
                        "Score: 22.0 of 22 (100.0%).",
                        "Elo difference: +inf (95% interval +303 to +inf).",
                        "Forfeits: 0 by random, 22 by stubborn.",
                        "  Game 1, White: stubborn made an illegal move: 7 7 is taken.",
                        "  Game 2, Black: stubborn made an illegal move: 7 7 is forbidden for Black: double three.")
                .endsWith("  And 2 more.");
    }

    @Test
    void eachGameIsSavedAsItEndsAndNoFileIsReplaced(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("new/games");
        RecordFolder records = new RecordFolder(folder, 5);
        Files.writeString(folder.resolve("game-0003.sgf"), "precious");
        Match match = new Match(randomOpenings("mini", 0), 5, (game, score) -> records.save(game));
        assertThatIOException().isThrownBy(() -> match.play(1)).withMessageEndingWith("there is such a file already");
        assertThat(match.stop().games()).isEqualTo(3);
        assertThat(folder.resolve("game-0002.sgf")).content().contains("PB[tactical]PW[greedy]");
        assertThat(folder.resolve("game-0003.sgf")).hasContent("precious");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RecordFolder(folder, 5))
                .withMessage("it holds the games of another match");
    }

    /** Wilson's interval for 75 of 100 is 0.657 to 0.825, and for 10 of 10 it starts at 0.722. */
    @ParameterizedTest
    @CsvSource({
        "75, 25, 0, +191 (95% interval +113 to +269)",
        "25, 75, 0, -191 (95% interval -269 to -113)",
        "10, 0, 0, +inf (95% interval +166 to +inf)",
        "0, 10, 0, -inf (95% interval -inf to -166)",
        "500, 500, 0, 0 (95% interval -22 to +22)",
        "125, 125, 750, 0 (95% interval -11 to +11)",
        "0, 0, 1000, 0 (95% interval -22 to +22)"
    })
    void eloFollowsFromTheResult(int wins, int losses, int draws, String elo) {
        assertThat(Elo.of(new Tally(wins, losses, draws))).hasToString(elo);
    }

    private static Map<Integer, List<Point>> movesOfEachGame(long seed, int threads) throws IOException {
        Map<Integer, List<Point>> moves = new TreeMap<>();
        play(
                randomOpenings("mini", seed),
                60,
                threads,
                (game, score) -> moves.put(game.number(), game.game().moves()));
        assertThat(moves).hasSize(60);
        return moves;
    }

    private static Fixture randomOpenings(String game, long seed) {
        return fixture("greedy", "tactical", game, Openings.random(NamedGames.parse(game)), seed);
    }

    private static Fixture fixture(String first, String second, String game, Openings openings, long seed) {
        Rules rules = NamedGames.parse(game);
        return new Fixture(ROSTER, first, second, rules, openings, seed, Optional.empty());
    }

    private static Scoresheet play(Fixture fixture, int games, int threads, Match.Listener listener)
            throws IOException {
        Match match = new Match(fixture, games, listener);
        match.play(threads);
        return match.stop();
    }
}
