package minirenju.session;

import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.game.GameView;
import minirenju.record.store.Progress;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** A game dealt by {@code play}. Its first ending moves the person up or down the ladder. */
public final class LadderGame implements Mode {
    private final Ladder.Deal deal;
    private @Nullable Ladder before;

    public LadderGame(Ladder.Deal deal) {
        this.deal = deal;
    }

    public Ladder.Deal deal() {
        return deal;
    }

    /** Where the person stood just before the ending counted. The game must be over. */
    public Ladder before() {
        return Objects.requireNonNull(before);
    }

    @Override
    public Optional<UnaryOperator<Progress>> afterStep(GameView game, boolean hadHelp) {
        if (!game.isOver()) {
            return Optional.empty();
        }
        Rules rules = game.rules();
        Stone winner = game.winner();
        return Optional.of(progress -> {
            before = progress.ladder(rules);
            return progress.withLadder(before.after(deal, winner, hadHelp));
        });
    }
}
