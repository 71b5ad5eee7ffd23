package minirenju.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    /** To a deadline, Ctrl-Z is a long gap between two looks. */
    @Test
    void aGuestsClockStandsStillWhileTheProgramIsSuspended() throws InterruptedException {
        Deadline wall = Deadline.in(Duration.ofMillis(100));
        Deadline guest = Deadline.forGuest(Duration.ofMillis(100));
        Thread.sleep(600);
        assertThat(wall.hasPassed()).isTrue();
        assertThat(guest.hasPassed()).isFalse();
        for (int look = 0; !guest.hasPassed(); look++) {
            assertThat(look).isLessThan(10);
            Thread.sleep(20);
        }
    }
}
