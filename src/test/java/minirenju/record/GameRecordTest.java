package minirenju.record;

import static minirenju.record.Records.nodes;
import static minirenju.record.Records.read;
import static minirenju.record.Records.record;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import minirenju.Games;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.Setup;
import minirenju.record.sgf.SgfWriter;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameRecordTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "PB[Ann]PW[Bo]RE[W+T]DT[2024-01-02]EV[Club]XY[a\\:b][c:d\\]];B[hh]BM[1]LB[aa:x]",
                "RE[0]C[a \\] b\r\033];;B[hh];C[aside];",
                "RE[B+]5A[gg];B[hh](;)(;W[hh];W[zZ];B[h8];W[])(;AB[aa]AE[hh];RESIGN[nobody])",
                "C[problem];AB[aa:cc]AW[hh]PL[W];W[ig];B[tt]",
                "(;AB[aa]PB[one];B[hh])(;AW[aa]PB[two];B[hh])",
                "MODE[swap2]RE[W+R];B[hh];W[aa];B[hi];CHOICE[two];W[bb];B[cc];CHOICE[White];W[dd];RESIGN[B]",
                "MODE[swap2 White];B[hh]"
            })
    void whatIsLoadedIsSavedNodeForNode(String nodes) throws IOException {
        assertThat(nodes(record(nodes))).isEqualTo(nodes);
    }

    @Test
    void blanksBeforeABranchsFirstNodeAddNoNode() throws IOException {
        assertThat(nodes(read("(~;B[hh](~ ;W[aa])( ;W[bb]))").record())).isEqualTo(";B[hh](;W[aa])(;W[bb])");
    }

    @Test
    void movesThatShareANodeAreTakenApartAndTheFactsStayAtTheRoot() throws IOException {
        assertThat(nodes(record("B[hh]C[first]PB[Ann]W[ig]"))).isEqualTo("PB[Ann];B[hh]C[first];W[ig]");
    }

    @ParameterizedTest
    @CsvSource({"Soosyrv-8, renju, RU[Soosyrv-8]", "Soosyrv-8, gomoku, RU[Gomoku]FORMERRU[Soosyrv-8]"})
    void theFilesNameForItsRulesStaysUnlessItWouldBeWrong(String name, String rules, String saved) throws IOException {
        LoadedGame loaded = read("(;RU[" + name + "];B[hh])", new Request(1, NamedGames.parse(rules)));
        assertThat(SgfWriter.write(loaded.record())).contains(saved + "\n");
    }

    @Test
    void nodesWithoutAStepAreLookedThrough() throws IOException {
        GameRecord record = record("C[a];C[b];B[hh]C[c];C[d](;(;W[aa])(;W[bb]))(;W[cc]C[e])");
        Node first = record.mainLine().get(0);

        assertThat(record.game().moves()).isEqualTo(Games.points("7 7, 0 0"));
        assertThat(first.nextSteps()).map(Node::step).containsExactly(white(0), white(1), white(2));
        assertThat(record.commentAt(record.start())).isEqualTo("a\nb");
        assertThat(record.commentAt(first)).isEqualTo("c\nd");
        assertThat(record.variations()).isEqualTo(2);
        assertThat(record.comments()).isEqualTo(5);
    }

    @Test
    void aStepIsAddedAfterTheStonesAndCommentsOfItsPosition() throws IOException {
        GameRecord record = record("C[a];AB[hh];C[b]");
        record.start().addStep(white(0));

        assertThat(nodes(record)).isEqualTo("C[a];AB[hh];C[b];W[aa]");
    }

    @Test
    void whoMovesFirstOutlivesTheFirstMove() throws IOException {
        GameRecord record = record(";W[hh]");
        record.end().detach();

        assertThat(nodes(record)).isEqualTo("PL[W]");
    }

    @Test
    void aSetUpGameIsSavedWithItsPosition() {
        Game game = new Game(Rules.MINI, new Setup(Games.points("0 1, 0 2"), Games.points("5 5"), Stone.WHITE));
        game.play(new Point(0, 0));
        game.resign();

        assertThat(nodes(GameRecord.of(game))).isEqualTo("RE[W+R]AB[ba][ca]AW[ff]PL[W];W[aa];RESIGN[B]");
    }

    @Test
    void anIllegalMoveThatJoinsTheMainLineIsSavedAsAVariation() throws IOException {
        GameRecord record = record(";B[hh](;W[aa])(;W[bb];B[bb];W[cc])");
        Node fork = record.mainLine().get(0);
        fork.promote(fork.nextSteps().get(1));

        assertThat(record.mainLine()).hasSize(2);
        assertThat(nodes(record)).isEqualTo(";B[hh](;W[bb](;)(;B[bb];W[cc]))(;W[aa])");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RE[W+R]           | White won by resignation.
            RE[B+Time]        | Black won on time (B+Time).
            RE[B+F]GC[hung]   | Black won by forfeit: hung.
            RE[W+1]           | White won (W+1).
            RE[0]             | The game was drawn.
            RE[Void]          | Result: Void
            """)
    void aResultThatIsRetiredBecomesACommentAtTheOldEnd(String facts, String comment) throws IOException {
        GameRecord record = record(facts + ";B[hh]");
        record.retireResult(record.end());
        record.end().addStep(white(0));

        assertThat(nodes(record)).isEqualTo(";B[hh]C[" + comment + "];W[aa]");
        assertThat(record.holds(record(facts + ";B[hh]"))).isTrue();
    }

    @Test
    void aResultThatTheMainLineShowsIsNotStated() throws IOException {
        GameRecord record = record("RE[B+R];B[hh];RESIGN[W]");
        assertThat(record.statedResult()).isEmpty();
        assertThat(record.game().isOver()).isFalse();

        record.end().detach();
        assertThat(nodes(record)).isEqualTo(";B[hh]");
    }

    @Test
    void theOpeningIsNoLongerOneWhenTheMainLineLeavesIt() throws IOException {
        GameRecord record = record(";B[hh];W[bb]C[End of the opening.]");
        assertThat(record.openingLength()).isEqualTo(2);

        Node fork = record.mainLine().get(0);
        fork.promote(fork.addStep(white(0)));
        assertThat(record.openingLength()).isZero();
    }

    @Test
    void aCopyIsATreeOfItsOwnAndMayLeaveBranchesOut() throws IOException {
        GameRecord record = record("PB[Ann];AB[cc];B[hh](;W[aa]C[x];B[dd])(;W[bb]TR[aa])");
        List<Node> variation = record.mainLine().get(0).nextSteps().get(1).path();
        GameRecord copy = record.copy(variation::contains);
        copy.setName(Stone.BLACK, "Bo");

        assertThat(nodes(copy)).isEqualTo("PB[Bo];AB[cc];B[hh];W[bb]TR[aa]");
        assertThat(copy.find(variation)).containsSame(copy.end());
        assertThat(copy.find(record.mainLine())).isEmpty();
        assertThat(record.name(Stone.BLACK)).isEqualTo("Ann");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ;B[hh](;W[bb])(;W[aa];B[cc]) | ;B[hh](;W[aa])(;W[bb])      | true
            ;B[hh]C[a];C[b and c]        | ;B[hh]C[b]                  | true
            ;B[hh]TR[aa][bb]             | GM[1];B[hh];TR[bb]          | true
            ;B[hh];RESIGN[W]             | RE[B+R];B[hh]               | true
            ;B[hh];W[aa]C[a]             | ;B[hh]C[a]                  | false
            ;B[hh]TR[aa]                 | ;B[hh]TR[aa][bb]            | false
            RE[B+R];B[hh];W[aa]          | RE[B+R];B[hh]               | false
            ;B[hh];W[aa]                 | ;B[hh];RESIGN[W]            | false
            AB[aa]PL[B]                  | AB[aa]PL[W]                 | false
            ;B[hh](;W[aa])(;W[bb])       | ;B[hh](;W[aa])(;W[aa]C[x])  | false
            PB[Ann]                      | PW[Ann]                     | false
            """)
    void holdsWhatAnotherHasAtTheSamePosition(String whole, String part, boolean holds) throws IOException {
        assertThat(record(whole).holds(record(part))).isEqualTo(holds);
    }

    @Test
    void aDeepTreeNeedsNoStack() throws IOException {
        String nodes = ";B[hh](;W[aa])" + "(;B[bb](;W[cc])".repeat(50_000) + "(;)" + ")".repeat(50_000);
        GameRecord record = record(nodes);

        assertThat(record.variations()).isEqualTo(50_001);
        assertThat(record.copy().holds(record)).isTrue();
        assertThat(nodes(record)).isEqualTo(nodes);
    }

    @Test
    void aGameWithTooManyNodesIsRefused() {
        Records.assertRefused("(" + ";".repeat(GameRecord.MAX_NODES + 1) + ")", "more than the 4000000 nodes");
    }

    private static Step white(int onDiagonal) {
        return new Step.Move(Stone.WHITE, new Point(onDiagonal, onDiagonal));
    }
}
