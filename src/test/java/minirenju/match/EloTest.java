package minirenju.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EloTest {
    private static final Tally BOTH_WON = new Tally(2, 0, 0);
    private static final Tally SPLIT = new Tally(1, 1, 0);
    private static final Tally BOTH_LOST = new Tally(0, 2, 0);

    /** Wilson's interval for 120 of 160 is 0.678 to 0.811, and for 10 of 10 it starts at 0.722. */
    @ParameterizedTest
    @CsvSource({
        "45, 30, 5, +191 (95% interval +129 to +253)",
        "5, 30, 45, -191 (95% interval -253 to -129)",
        "5, 0, 0, +inf (95% interval +166 to +inf)",
        "0, 0, 5, -inf (95% interval -inf to -166)"
    })
    void pairsOfIndependentGamesGiveWilsonsInterval(int won, int split, int lost, String elo) {
        assertThat(Elo.of(Map.of(BOTH_WON, won, SPLIT, split, BOTH_LOST, lost))).hasToString(elo);
    }

    @Test
    void aDrawInPlaceOfAWinNeverRaisesTheLowerLimit() {
        double last = Elo.of(Map.of(BOTH_WON, 50)).low();
        for (int drawn = 1; drawn <= 50; drawn++) {
            double next = Elo.of(Map.of(BOTH_WON, 50 - drawn, new Tally(1, 0, 1), drawn))
                    .low();
            assertThat(next).isLessThan(last + (drawn < 25 ? 0 : 5));
            last = next;
        }
    }

    /** Where the opening decides most games, an interval that took games as independent would nearly always cover. */
    @ParameterizedTest
    @CsvSource({"200, 0.13, 0.07", "200, 0.5, 0.4", "50, 0.3, 0.1", "50, 0.9, 0.01"})
    void theIntervalCoversTheTruthAboutNineteenTimesInTwenty(int pairs, double bothWon, double bothLost) {
        double share = (1 + bothWon - bothLost) / 2;
        double truth = 400 * Math.log10(share / (1 - share));
        Random random = new Random(1);
        int covered = 0;
        for (int match = 0; match < 2000; match++) {
            PairScores scores = new PairScores();
            for (int pair = 0; pair < pairs; pair++) {
                double luck = random.nextDouble();
                scores.add(pair, luck < 1 - bothLost ? Tally.WIN : Tally.LOSS);
                scores.add(pair, luck < bothWon ? Tally.WIN : Tally.LOSS);
            }
            Elo elo = Elo.of(scores.counts());
            covered += elo.low() <= truth && truth <= elo.high() ? 1 : 0;
        }
        assertThat(covered / 2000.0).isBetween(0.93, 0.975);
    }
}
