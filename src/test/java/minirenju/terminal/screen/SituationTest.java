package minirenju.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.console.TestConsole;
import minirenju.rules.Rules;
import minirenju.session.Players;
import org.junit.jupiter.api.Test;

class SituationTest {
    private final TestConsole console = new TestConsole(null);

    private Situation after(String commands) {
        console.type(commands);
        return Situation.of(console.session);
    }

    @Test
    void twoFriendsAreOfferedTheirRematchAndShownTheirScore() {
        Situation ended = after("4 4; resign");
        assertThat(ended.commandFor("x")).contains("rematch");
        assertThat(ended.score()).containsExactly("Score: first player 1, second player 0.");
        Situation next = after("rematch");
        assertThat(next.names()).isEqualTo(new Players("second player", "first player"));
        assertThat(next.score()).isEqualTo(ended.score());
        assertThat(next.offers()).isEmpty();
    }

    @Test
    void onlyAGameFromPlayShowsALevel() {
        assertThat(after("play").score()).containsExactly("Level 2 as Black", "Won 0, lost 0");
        assertThat(after("resign; level 5").score()).containsExactly("Next: level 5 as White", "Won 0, lost 1");
        Situation ordinary = after("new");
        assertThat(ordinary.score()).isEmpty();
        assertThat(ordinary.commandFor("x")).contains("play");
    }

    @Test
    void theHarderButtonMovesOnlyTheNextGameByOneStep() {
        console.session
                .learner()
                .progress()
                .update(known -> known.withLadder(new Ladder(Rules.MINI, 7, 2, Stone.BLACK, 5, 5, 0)));
        console.type(after("play; resign").commandFor("+").orElseThrow());
        assertThat(console.type("score")).contains("As Black: level 6.", "As White: level 3.");
    }

    @Test
    void aGameFromPlayOffersARetryOnlyIfAMistakeWaits() {
        assertThat(after("play; resign").commandFor("!")).isEmpty();
        assertThat(after("new; computer off; 4 4; 0 0; 4 5; 0 9; 4 6; 4 7; 4 3; why; play; resign")
                        .commandFor("!"))
                .contains("retry");
    }

    @Test
    void aRetryOffersToShowTheAnswer() {
        assertThat(after("4 4; 0 0; 4 5; 0 9; 4 6; 4 7; 4 3; retry").commandFor("y"))
                .contains("why");
    }

    @Test
    void whoeverIsToStopAThreatIsNamedAsYou() {
        Situation lesson = after("learn 3");
        Stone learner = console.session.inHand().game().toMove();
        assertThat(lesson.names().of(learner)).isEqualTo("you");
        assertThat(lesson.names().of(learner.opponent())).isEqualTo("opponent");
    }

    @Test
    void aRecordsPlayersAreNamed() {
        console.typeEach("position (;SZ[15]PB[Ann]PW[Bo];B[hh])");
        assertThat(after("goto 0").names()).isEqualTo(new Players("Ann", "Bo"));
    }
}
