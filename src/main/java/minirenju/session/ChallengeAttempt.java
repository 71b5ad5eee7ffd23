package minirenju.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.coach.Challenge;
import minirenju.game.GameView;

/** Solving a {@link Challenge}: the first move must reach its goal. In a retry the computer then plays on. */
public final class ChallengeAttempt extends Attempt {
    private final Challenge challenge;
    private final Map<Point, Challenge.Answer> answers = new HashMap<>();

    public ChallengeAttempt(Challenge challenge, Purpose purpose) {
        super(purpose);
        this.challenge = challenge;
    }

    public Challenge challenge() {
        return challenge;
    }

    /** What comes of this legal first move. */
    public Challenge.Answer answerTo(Point move) {
        return answers.computeIfAbsent(move, challenge::judge);
    }

    public int movesPlayed(GameView game) {
        return game.moves().size() - challenge.start().moves().size();
    }

    @Override
    public boolean accepts(GameView game, Point move) {
        Challenge.Result result =
                movesPlayed(game) > 0 ? Challenge.Result.SOLVED : answerTo(move).result();
        if (result == Challenge.Result.MISSED) {
            miss();
        }
        return result == Challenge.Result.SOLVED;
    }

    @Override
    public Players players(Players seated) {
        return purpose() instanceof Purpose.Retry
                ? Players.PEOPLE.with(challenge.start().toMove().opponent(), COACH)
                : Players.PEOPLE;
    }

    @Override
    public Optional<Point> reply(GameView game) {
        return Optional.of(Challenge.strongMove(game));
    }

    @Override
    boolean isSolution(GameView game) {
        return true;
    }
}
