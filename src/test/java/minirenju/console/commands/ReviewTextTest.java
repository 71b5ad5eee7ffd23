package minirenju.console.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import minirenju.analysis.RatedMove;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Combination;
import minirenju.coach.Lesson;
import minirenju.coach.Review;
import minirenju.coach.Snapshot;
import minirenju.game.Setup;
import minirenju.rules.NamedGames;
import minirenju.rules.Rules;
import minirenju.search.Verdict;
import org.junit.jupiter.api.Test;

class ReviewTextTest {
    @Test
    void aLongPunishmentFitsEightyColumns() {
        Rules rules = NamedGames.parse("gomoku");
        Point far = new Point(14, 14);
        Snapshot late = new Snapshot(rules, Setup.NONE, Collections.nCopies(100, far));
        RatedMove played = new RatedMove(List.of(far), Verdict.winIn(Stone.WHITE, 9));
        Optional<RatedMove> better = Optional.of(new RatedMove(List.of(far), Verdict.DRAW));
        ReviewText text = new ReviewText(new Review(List.of(), List.of(), List.of()), Notation.NUMBERS, rules);
        for (int length = 5; length <= 9; length += 2) {
            Combination win =
                    new Combination(Stone.WHITE, Collections.nCopies(length, far), Optional.empty(), List.of());

            assertThat(text.about(new Lesson(late, played, better, true, Optional.empty(), Optional.of(win))))
                    .hasSize(2)
                    .allMatch(line -> line.length() <= 80);
        }
    }
}
