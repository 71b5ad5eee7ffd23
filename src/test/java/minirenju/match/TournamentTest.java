package minirenju.match;

import static minirenju.match.MatchTest.entrant;
import static minirenju.match.MatchTest.play;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;
import minirenju.board.Point;
import minirenju.game.GameView;
import minirenju.player.Player;
import minirenju.player.PlayerFailure;
import minirenju.player.Roster;
import minirenju.player.Turn;
import minirenju.rules.Rules;
import minirenju.text.table.TableFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TournamentTest {
    private static final GameSettings SETTINGS = MatchTest.settings("mini", Openings.random(Rules.MINI), 0);

    private record Scripted(String name, Function<GameView, Point> way) implements Player {
        @Override
        public Point choose(GameView game, Turn turn) {
            return way.apply(game);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 6, 7})
    void everyPairPlaysEachOpeningFromBothSides(int size) throws IOException {
        Tournament tournament = new Tournament(copies("random", size), List.of(), SETTINGS, 3);
        assertThat(play(tournament, 2).values())
                .extracting(game ->
                        List.of(game.black(), game.white(), game.game().moves().subList(0, 3)))
                .hasSize(size * (size - 1) * 2)
                .doesNotHaveDuplicates();
    }

    /** Each class is graded twice: in another order, with other names, threads and entries that cannot play. */
    @Test
    void identicalPlayersGetIdenticalPointsUnderAnyNamesAndAnySeed() throws IOException {
        Random random = new Random(29);
        List<String> kinds = List.of("random", "adjacent", "greedy", "tactical", "stubborn");
        for (int sample = 0; sample < 40; sample++) {
            List<String> players = random.ints(3 + random.nextInt(5), 0, kinds.size())
                    .mapToObj(kinds::get)
                    .toList();
            Openings openings = random.nextBoolean() ? Openings.random(Rules.MINI) : Openings.NONE;
            GameSettings settings = MatchTest.settings("mini", openings, random.nextLong());
            List<Entrant> opponents = random.nextBoolean() ? List.of() : List.of(entrant("greedy"), entrant("random"));
            int games = 1 + random.nextInt(5);
            Map<String, Set<Tally>> results = new HashMap<>();
            for (int grading = 0; grading < 2; grading++) {
                List<Entrant> field = new ArrayList<>();
                players.forEach(kind -> field.add(new Entrant(
                        kind + "/" + random.nextLong(), entrant(kind).players(), false)));
                random.ints(random.nextInt(3)).forEach(name -> field.add(Entrant.absent("none/" + name, "", "no")));
                Collections.shuffle(field, random);
                Tournament tournament = new Tournament(field, opponents, settings, games);
                play(tournament, 1 + random.nextInt(3));
                for (Standings.Line line : tournament.standings().lines()) {
                    results.computeIfAbsent(line.name().split("/")[0], kind -> new HashSet<>())
                            .add(line.total());
                }
            }
            assertThat(results).allSatisfy((kind, totals) -> assertThat(totals).hasSize(1));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 16, 17, 100})
    void aGauntletPlaysOnlyTheNamedAndKeepsFewEntriesInPlay(int size) throws IOException {
        Set<String> inPlay = ConcurrentHashMap.newKeySet();
        AtomicInteger most = new AtomicInteger();
        List<Entrant> field = copies("random", size).stream()
                .map(copy -> new Entrant(
                        copy.name(),
                        "",
                        () -> {
                            inPlay.add(copy.name());
                            most.accumulateAndGet(inPlay.size(), Math::max);
                            return copy.players().get();
                        },
                        false,
                        () -> inPlay.remove(copy.name()),
                        ""))
                .toList();
        Tournament tournament = new Tournament(field, List.of(entrant("random"), entrant("greedy")), SETTINGS, 4);
        assertThat(play(tournament, 2)).hasSize(8 * size);
        assertThat(tournament.standings().lines())
                .hasSize(size)
                .allSatisfy(line -> assertThat(line.against())
                        .containsOnlyKeys("random", "greedy")
                        .allSatisfy((name, tally) -> assertThat(tally.games()).isEqualTo(4)));
        assertThat(most).hasValueLessThanOrEqualTo(17);
        assertThat(inPlay).isEmpty();
        assertThat(report(tournament, TableFormat.CSV)).contains(",problems,vs random,vs greedy,id\n");
    }

    @Test
    void aTrialExcusesOnlyThoseThatNeverMoveOrAreAlwaysLate() {
        PlayerFailure late = PlayerFailure.overran("x", "");
        assertThat(absenceOfOneThatFailsFromMove(0, late))
                .isEqualTo("it made no move in 2 trial games: it ran out of time");
        assertThat(absenceOfOneThatFailsFromMove(5, late))
                .isEqualTo("it finished none of 3 trial games: it ran out of time");
        assertThat(absenceOfOneThatFailsFromMove(5, new PlayerFailure("x", "crashed")))
                .isEmpty();
        Entrant onlyWhite = scripted(
                "x",
                game -> game.moves().size() % 2 == 0 ? null : game.legalMoves().get(0));
        assertThat(Trial.of(onlyWhite, SETTINGS).plays()).isTrue();
    }

    /** Three to one is 191 points, and nine to one twice that. */
    @Test
    void ratingsFitTheCrossTable() {
        assertThat(Ratings.of(List.of(
                        Map.of(1, new Tally(3000, 1000, 0), 2, new Tally(3600, 400, 0)),
                        Map.of(0, new Tally(1000, 3000, 0), 2, new Tally(2000, 0, 2000)),
                        Map.of(0, new Tally(400, 3600, 0), 1, new Tally(0, 2000, 2000)),
                        Map.of())))
                .containsExactly(OptionalLong.of(191), OptionalLong.of(0), OptionalLong.of(-191), OptionalLong.empty());
    }

    @Test
    void oneThatCannotPlayHasARowWithItsReasonAndGivesNobodyPoints() throws IOException {
        List<Entrant> field = List.of(
                Entrant.absent("=cmd", "007", "it is empty"), scripted("Doe, J", game -> null), entrant("random"));
        Tournament tournament = new Tournament(field, List.of(), SETTINGS, 2);
        play(tournament, 1);
        assertThat(report(tournament, TableFormat.CSV).lines())
                .containsExactly(
                        "rank,name,points,games,wins,losses,draws,forfeits,elo,problems,"
                                + "vs random,\"vs Doe, J\",vs =cmd,id",
                        "1,random,2,2,2,0,0,0,176,,,2,,",
                        "2,\"Doe, J\",0,2,0,2,0,2,-176,\"2 times, first in game 1, Black: returned no move.\",0,,,",
                        "2,'=cmd,0,0,0,0,0,0,,Did not play: it is empty.,,,,007");
        assertThat(report(tournament, TableFormat.TEXT))
                .contains("  007\n")
                .endsWith("=cmd did not play: it is empty.\n");
        JsonObject last = JsonParser.parseString(report(tournament, TableFormat.JSON))
                .getAsJsonObject()
                .getAsJsonArray("standings")
                .get(2)
                .getAsJsonObject();
        assertThat(last.keySet()).endsWith("problems", "against", "id");
        assertThat(last.get("name").getAsString()).isEqualTo("=cmd");
    }

    private static String absenceOfOneThatFailsFromMove(int move, PlayerFailure failure) {
        return Trial.of(
                        scripted("x", game -> {
                            if (game.moves().size() >= move) {
                                throw failure;
                            }
                            return game.legalMoves().get(0);
                        }),
                        SETTINGS)
                .absence();
    }

    private static String report(Tournament tournament, TableFormat format) {
        return new StandingsReport(tournament.standings()).write(format, tournament.games(), tournament.games());
    }

    private static List<Entrant> copies(String player, int count) {
        return IntStream.range(0, count)
                .mapToObj(number ->
                        new Entrant("p" + number, () -> Roster.builtIn().create(player), false))
                .toList();
    }

    private static Entrant scripted(String name, Function<GameView, Point> way) {
        return new Entrant(name, () -> new Scripted(name, way), false);
    }
}
