package minirenju.coach;

import static minirenju.board.Stone.BLACK;
import static minirenju.board.Stone.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import minirenju.search.Estimate;
import minirenju.search.Value;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class GradeTest {
    @Test
    void aLargeEstimatedDropIsAMistakeAndASmallOneIsNot() {
        assertThat(grade(about(0.39), about(0.6))).contains(Grade.MISTAKE);
        assertThat(grade(about(0.41), about(0.6))).isEmpty();
        assertThat(grade(about(0.6), about(0.3))).isEmpty();
    }

    @Test
    void aProofOnOneSideOnlyIsNoBlunder() {
        assertThat(grade(Verdict.winIn(WHITE, 6), about(0.5))).contains(Grade.MISTAKE);
        assertThat(grade(about(0.5), Verdict.winIn(BLACK, 6))).contains(Grade.MISTAKE);
    }

    @Test
    void aWinInTwoIsPointedOutHoweverSmallTheDrop() {
        assertThat(grade(about(0.95), Verdict.winIn(BLACK, 2))).contains(Grade.MISTAKE);
        assertThat(grade(about(0.95), Verdict.winIn(BLACK, 3))).isEmpty();
        assertThat(grade(Verdict.winIn(WHITE, 2), about(0.1))).contains(Grade.MISTAKE);
        assertThat(grade(Verdict.winIn(WHITE, 3), about(0.1))).isEmpty();
    }

    private static Optional<Grade> grade(Value played, Value best) {
        return Grade.of(played, best, BLACK);
    }

    private static Value about(double share) {
        return new Estimate(BLACK, share);
    }
}
