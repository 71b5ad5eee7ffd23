package minirenju.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.NamedGames;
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
        Match match = new Match(entrant(stronger), entrant(weaker), settings("mini", Openings.NONE, 0), 200);
        play(match, 1);
        assertThat(match.elo().low()).isPositive();
    }

    @Test
    void eachOpeningIsPlayedFromBothSides() throws IOException {
        Map<Integer, PlayedGame> games = play(withRandomOpenings("gomoku", 0, 4), 1);
        assertThat(games.values())
                .extracting(PlayedGame::black)
                .containsExactly("greedy", "tactical", "greedy", "tactical");
        List<List<Point>> openings = games.values().stream()
                .map(game -> game.game().moves().subList(0, 4))
                .toList();
        assertThat(openings.get(0)).isEqualTo(openings.get(1)).isNotEqualTo(openings.get(2));
        assertThat(openings.get(2)).isEqualTo(openings.get(3));
    }

    @Test
    void aSeedRepeatsEveryGameOnAnyNumberOfThreads() throws IOException {
        assertThat(movesOfEachGame(5, 1)).hasSize(60).isEqualTo(movesOfEachGame(5, 4));
        assertThat(movesOfEachGame(5, 1)).doesNotContainAnyElementsOf(movesOfEachGame(6, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,2,2", "tictactoe", "1,26,26", "renju:5"})
    void randomOpeningsFitAnyBoard(String rules) throws IOException {
        assertThat(play(withRandomOpenings(rules, 0, 21), 2)).hasSize(21);
    }

    @Test
    void aForfeitLosesOnlyThatGameAndLikeOnesAreGrouped() throws IOException {
        List<Point> beforeDoubleThree = Games.points("7 5, 0 0, 7 6, 0 2, 5 7, 0 4, 6 7, 0 6");
        GameSettings settings = settings("renju", (pair, random) -> beforeDoubleThree, 0);
        Match match = new Match(entrant("random"), entrant("stubborn"), settings, 22);
        assertThat(play(match, 3).get(1).toRecord().statedResult().orElseThrow())
                .hasToString("Black won by forfeit: stubborn made an illegal move: 7 7 is taken");
        assertThat(match.report())
                .containsExactly(
                        "random      wins  losses   draws",
                        "as Black      11       0       0",
                        "as White      11       0       0",
                        "in all        22       0       0",
                        "Score: 22.0 of 22 (100.0%).",
                        "Elo difference: +inf (95% interval +303 to +inf).",
                        "Forfeits: 0 by random, 22 by stubborn.",
                        "  11 times, first in game 1, White: stubborn made an illegal move: 7 7 is taken.",
                        "  11 times, first in game 2, Black: stubborn made an illegal move: 7 7 is forbidden for Black:"
                                + " double three.");
    }

    @Test
    void forfeitsAreAlikeWhateverTheirNumbersButNotFromAnotherLine() {
        Forfeits forfeits = new Forfeits();
        forfeits.add(7, Stone.BLACK, "threw Index 12 in Foo@1b6d3586 (Foo.java:31)");
        forfeits.add(4, Stone.WHITE, "threw Index -1 in Foo@a (Foo.java:31)");
        forfeits.add(5, Stone.BLACK, "threw Index 12 in Foo@a (Foo.java:32)");
        assertThat(forfeits.groups())
                .extracting(Forfeits.Group::count, Forfeits.Group::firstGame)
                .containsExactly(tuple(2, 4), tuple(1, 5));
    }

    @Test
    void aPlayerThatMeetsItselfIsToldApartBySeat() throws IOException {
        Match match = new Match(entrant("stubborn"), entrant("stubborn"), settings("gomoku", Openings.NONE, 0), 3);
        play(match, 1);
        assertThat(match.report())
                .endsWith(
                        "Forfeits: 1 by stubborn (first), 2 by stubborn (second).",
                        "  2 times, first in game 1, White: stubborn (second) made an illegal move: 7 7 is taken.",
                        "  Game 2, White: stubborn (first) made an illegal move: 7 7 is taken.");
    }

    @Test
    void aBuiltInPlayerThatFailsStopsTheMatch() {
        Entrant builtIn = new Entrant("stubborn", Stubborn::new, true);
        Match match = new Match(builtIn, entrant("random"), settings("gomoku", Openings.NONE, 0), 10);
        assertThatThrownBy(() -> play(match, 2)).hasMessage("stubborn made an illegal move: 7 7 is taken");
        assertThat(match.report()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "4096, 2, 8, false, 8, 64",
        "128, 1, 1, false, 1, 64",
        "256, 2, 8, false, 1, 64",
        "256, 2, 8, true, 8, 4",
        "64, 2, 2, false, 1, 8",
        "16, 0, 256, false, 256, 64"
    })
    void tablesShrinkOnlyWhereTheyMust(long heap, int searchers, int asked, boolean timed, int threads, long table) {
        assertThat(Capacity.within(heap << 20, 64 << 20, searchers, asked, timed))
                .isEqualTo(new Capacity(threads, table << 20));
    }

    @Test
    void eachGameIsSavedAsItEndsAndNoFileIsReplaced(@TempDir Path parent) throws IOException {
        Path folder = parent.resolve("new/games");
        RecordFolder records = new RecordFolder(folder, 5);
        Files.writeString(folder.resolve("game-0003.sgf"), "precious");
        Scheduler scheduler = new Scheduler(withRandomOpenings("mini", 0, 5), records::save);
        assertThatIOException()
                .isThrownBy(() -> scheduler.play(1))
                .withMessageEndingWith("there is such a file already");
        assertThat(scheduler.stop()).isEqualTo(3);
        assertThat(folder.resolve("game-0002.sgf"))
                .content()
                .contains("PB[tactical]PW[greedy]")
                .containsPattern("\\]\\n(;[BW]\\[..\\]){3}C\\[End of the opening.\\];W");
        assertThat(folder.resolve("game-0003.sgf")).hasContent("precious");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new RecordFolder(folder, 5))
                .withMessage("it holds the games of another match");
    }

    @Test
    void theIntervalComesFromPairsOfGames() throws IOException {
        List<Point> blackWinsAtOnce = Games.points("4 4, 0 0, 4 5, 0 9, 4 6, 9 0");
        GameSettings settings = settings("mini", (pair, random) -> blackWinsAtOnce, 0);
        Match match = new Match(entrant("greedy"), entrant("tactical"), settings, 400);
        play(match, 2);
        assertThat(match.report()).contains("Elo difference: 0 (95% interval -5 to +5).");
    }

    private static List<List<Point>> movesOfEachGame(long seed, int threads) throws IOException {
        return play(withRandomOpenings("mini", seed, 60), threads).values().stream()
                .map(game -> game.game().moves())
                .toList();
    }

    private static Match withRandomOpenings(String game, long seed, int games) {
        GameSettings settings = settings(game, Openings.random(NamedGames.parse(game)), seed);
        return new Match(entrant("greedy"), entrant("tactical"), settings, games);
    }

    static Entrant entrant(String name) {
        return new Entrant(name, () -> ROSTER.create(name), !ROSTER.isGuest(name));
    }

    static GameSettings settings(String game, Openings openings, long seed) {
        return new GameSettings(NamedGames.parse(game), openings, seed, Optional.empty());
    }

    static Map<Integer, PlayedGame> play(Contest contest, int threads) throws IOException {
        Map<Integer, PlayedGame> games = new TreeMap<>();
        new Scheduler(contest, games::put).play(threads);
        return games;
    }
}
