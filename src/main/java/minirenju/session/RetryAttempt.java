package minirenju.session;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import minirenju.board.Point;
import minirenju.coach.Lesson;
import minirenju.coach.Retry;
import minirenju.coach.Snapshot;
import minirenju.game.GameView;
import minirenju.record.store.Progress;
import minirenju.record.store.ProgressStore;

/** One of the person's own mistakes as a puzzle. It stops coming back once it is solved at the first try, unaided. */
public final class RetryAttempt implements Mode {
    private final Progress.Mistake mistake;
    private final Retry retry;
    private Lesson lastTry;
    private boolean solved;
    private boolean failed;

    public RetryAttempt(Progress.Mistake mistake, Retry retry) {
        this.mistake = mistake;
        this.retry = retry;
        this.lastTry = retry.lesson();
    }

    /** Stores the mistake, if it has a proven answer, so that {@code retry} can offer it later. */
    public static void keep(Lesson lesson, ProgressStore progress) {
        if (Retry.of(lesson).isPresent()) {
            Progress.Mistake mistake = new Progress.Mistake(
                    Snapshot.of(lesson.position()), lesson.played().move());
            progress.update(known -> known.withMistakes(List.of(mistake)));
        }
    }

    public Retry retry() {
        return retry;
    }

    /** What came of the last answer. */
    public Lesson lastTry() {
        return lastTry;
    }

    public boolean comesBack() {
        return failed;
    }

    /** How many moves have been played from the mistake's position. After the first, any may be tried. */
    public int movesPlayed(GameView game) {
        return game.moves().size() - mistake.before().moves().size();
    }

    @Override
    public boolean accepts(GameView game, Point move) {
        if (movesPlayed(game) > 0) {
            return true;
        }
        lastTry = retry.judge(move);
        failed |= lastTry.better().isPresent() && !solved;
        return lastTry.better().isEmpty();
    }

    @Override
    public Players players(Players seated) {
        return Players.PEOPLE;
    }

    @Override
    public Optional<UnaryOperator<Progress>> afterStep(GameView game, boolean hadHelp) {
        failed |= hadHelp && !solved;
        solved = true;
        return failed ? Optional.empty() : Optional.of(progress -> progress.withoutMistake(mistake));
    }
}
