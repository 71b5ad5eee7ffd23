package minirenju.record;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static minirenju.record.Records.assertSame;
import static minirenju.record.Records.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.record.psq.PsqWriter;
import minirenju.record.sgf.SgfWriter;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.junit.jupiter.api.Test;

/** Seeded round trips, and seeded damage to good files. */
class RandomRecordsTest {
    private static final List<String> AWKWARD = List.of(
            "(",
            ")",
            ";",
            "[",
            "]",
            "\\",
            ",",
            "-",
            "\n",
            "\r",
            " ",
            "\033",
            "\0",
            "\u00e9",
            "\ufffd",
            "0",
            "7",
            "99999999999",
            "a",
            "t",
            "B[hh]",
            ";W[aa]",
            "AB[aa:cc]",
            "(;",
            "8,8,0",
            "1,Renju",
            "Piskvorky 9x9, 0:0, 0");

    private final Random random = new Random(5);

    @Test
    void anyGameComesBackWholeWhateverThePlayersAreCalled() throws IOException {
        for (int i = 0; i < 300; i++) {
            Game game = randomGame(randomRules());
            GameRecord record = GameRecord.of(game);
            record.setName(Stone.BLACK, awkwardText());
            record.setName(Stone.WHITE, awkwardText());
            record.setResult(Result.forfeitBy(Stone.WHITE, awkwardText()));
            assertComesBack(SgfWriter.write(record), game);
            if (game.rules().runLength() == 5) {
                assertComesBack(PsqWriter.write(record), game);
            }
        }
    }

    @Test
    void anyTreeComesBackWholeHoweverItWasEdited() throws IOException {
        for (int i = 0; i < 400; i++) {
            Setup setup = i % 2 == 0 ? Setup.NONE : new Setup(List.of(new Point(0, 0)), List.of(), randomSide());
            GameRecord record = new GameRecord(NamedGames.parse("3,3,3"), setup);
            for (int edit = 0; edit < 25; edit++) {
                List<Node> nodes = record.root().subtree();
                edit(nodes.get(random.nextInt(nodes.size())));
            }
            String saved = SgfWriter.write(record);
            GameRecord loaded = read(saved.getBytes(StandardCharsets.UTF_8), Request.FIRST_GAME)
                    .record();

            assertThat(loaded.holds(record) && record.holds(loaded)).as(saved).isTrue();
            assertSame(loaded.game(), record.game());
            assertThat(SgfWriter.write(record.copy())).isEqualTo(saved);
        }
    }

    /** Many of the moves are illegal, as they may be in a file's variations. */
    private void edit(Node node) {
        switch (random.nextInt(9)) {
            case 0 -> node.addComment(awkwardText() + "!");
            case 1 -> node.setText("XY", awkwardText());
            case 2 -> List.copyOf(node.children()).forEach(node::promote);
            case 3 -> node.add(random.nextInt(4) == 0 ? new Step.Resignation(randomSide()) : null);
            default -> node.addStep(new Step.Move(randomSide(), new Point(random.nextInt(4), random.nextInt(3))));
        }
    }

    private Stone randomSide() {
        return random.nextBoolean() ? Stone.BLACK : Stone.WHITE;
    }

    @Test
    void anyPositionComesBackFromShuffledSetUpStones() throws IOException {
        for (int i = 0; i < 150; i++) {
            String name = List.of("gomoku:9", "standard:9", "renju:9").get(i % 3);
            Game game = randomGame(NamedGames.parse(name));
            if (game.winner() != Stone.EMPTY) {
                game.undo();
            }
            List<String> stones = new ArrayList<>();
            for (Point move : game.moves()) {
                String side = game.get(move) == Stone.BLACK ? "AB[" : "AW[";
                stones.add(side + (char) ('a' + move.column()) + (char) ('a' + move.row()) + "]");
            }
            Collections.shuffle(stones, random);
            Game loaded = read("(;" + String.join("", stones) + ")", new Request(1, game.rules()))
                    .game();
            assertThat(loaded.stones()).hasSameSizeAs(game.moves()).allMatch(at -> loaded.get(at) == game.get(at));
            assertThat(loaded.toMove()).isEqualTo(game.toMove());
        }
    }

    @Test
    void sgfCutAnywhereIsRefused() {
        String whole =
                sgf(randomGame(Rules.MINI)).replace("RU[", "PB[a\\]b]RU[").strip();
        for (int length = 0; length < whole.length(); length++) {
            String cut = whole.substring(0, length);
            assertThatThrownBy(() -> read(cut), cut).isInstanceOf(RecordException.class);
        }
    }

    @Test
    void psqCutAmongItsMovesIsRefusedOrLoadsTrueMovesWithAWarning() throws IOException {
        Game game = randomGame(NamedGames.parse("gomoku:20"));
        String whole = PsqWriter.write(GameRecord.of(game));
        for (int length = 0; length < whole.indexOf("homo-1"); length++) {
            try {
                LoadedGame loaded = read(whole.substring(0, length));
                List<Point> moves = loaded.game().moves();
                assertThat(moves).isEqualTo(game.moves().subList(0, moves.size()));
                assertThat(loaded.notes()).singleElement().asString().contains("cut short");
            } catch (RecordException refusal) {
                assertThat(refusal).hasMessageFindingMatch("cut short|is not SGF|is empty");
            }
        }
    }

    @Test
    void aDamagedFileLoadsAsALegalGameOrIsRefusedInOnePlainLine() throws IOException {
        Game game = randomGame(NamedGames.parse("renju:7"));
        List<String> files = List.of(
                sgf(game),
                PsqWriter.write(GameRecord.of(game)),
                "(;SZ[9]AB[aa:ba]AW[cc]PL[W];W[dd]C[a\\]b](;B[ee])(;B[ff]))(;B[aa])",
                "A title\n1. h8 i9 2. j10 g8\n3.a1b2");
        int refused = 0;
        int tries = 6000;
        for (int i = 0; i < tries; i++) {
            String damaged = damage(damage(files.get(i % files.size())));
            try {
                LoadedGame loaded = read(damaged.getBytes(ISO_8859_1), Request.FIRST_GAME);
                String saved = SgfWriter.write(loaded.record());
                LoadedGame again = read(saved.getBytes(StandardCharsets.UTF_8), Request.FIRST_GAME);
                assertSame(again.game(), loaded.game());
                assertThat(again.record().holds(loaded.record())).as(damaged).isTrue();
                assertThat(SgfWriter.write(again.record())).as(damaged).isEqualTo(saved);
                assertThat(String.join(" ", loaded.notes())).as(damaged).matches("\\P{Cc}*");
            } catch (RecordException refusal) {
                assertThat(refusal.getMessage()).as(damaged).matches("\\P{Cc}{10,200}");
                refused++;
            }
        }
        assertThat(refused).isStrictlyBetween(tries / 10, tries * 19 / 20);
    }

    private static String sgf(Game game) {
        return SgfWriter.write(GameRecord.of(game));
    }

    private static void assertComesBack(String file, Game game) throws IOException {
        LoadedGame loaded = read(file.getBytes(StandardCharsets.UTF_8), Request.FIRST_GAME);
        assertSame(loaded.game(), game);
        assertThat(loaded.notes()).as(file).isEmpty();
    }

    private String damage(String file) {
        int from = random.nextInt(file.length() + 1);
        int to = Math.min(file.length(), from + random.nextInt(3));
        return file.substring(0, from) + (random.nextBoolean() ? awkwardPiece() : "") + file.substring(to);
    }

    private String awkwardText() {
        return awkwardPiece() + awkwardPiece() + awkwardPiece();
    }

    private String awkwardPiece() {
        return AWKWARD.get(random.nextInt(AWKWARD.size()));
    }

    private Rules randomRules() {
        int rows = 1 + random.nextInt(Rules.MAX_SIDE);
        int columns = 2 + random.nextInt(Rules.MAX_SIDE - 1);
        int longerSide = Math.max(rows, columns);
        return longerSide >= 5 && random.nextBoolean()
                ? new Rules(rows, columns, 5, Variant.values()[random.nextInt(Variant.values().length)])
                : new Rules(rows, columns, 2 + random.nextInt(longerSide - 1), Variant.FREESTYLE);
    }

    /** Half are played to the end. */
    private Game randomGame(Rules rules) {
        Game game = new Game(rules);
        List<Point> points = game.legalMoves();
        Collections.shuffle(points, random);
        int length = random.nextBoolean() ? points.size() : random.nextInt(points.size());
        for (Point point : points.subList(0, length)) {
            if (game.isLegal(point)) {
                game.play(point);
            }
        }
        return game;
    }
}
