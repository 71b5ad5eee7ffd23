package minirenju.terminal.screen;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Ladder;
import minirenju.console.Phrases;
import minirenju.record.Step;
import minirenju.record.store.Progress;
import minirenju.session.Attempt;
import minirenju.session.ChallengeAttempt;
import minirenju.session.GameInHand;
import minirenju.session.LadderGame;
import minirenju.session.Line;
import minirenju.session.Mode;
import minirenju.session.Origin;
import minirenju.session.Players;
import minirenju.session.Purpose;
import minirenju.session.Session;
import minirenju.text.Text;

/**
 * What the full screen shows of the session apart from the board. It is a copy, so it can be painted during a search.
 *
 * @param names of whoever plays each side, as the panel gives them
 * @param line the moves on the board, and any that the main line has after them
 * @param score the lines that say where the person stands, or the score between two people
 * @param offers the commands that fit the moment. Outside swap2, no command starts with their keys, so all can be typed
 * @param levels the commands that change the level, between games
 */
record Situation(
        Players names,
        List<Point> line,
        List<Point> variations,
        List<String> score,
        List<Button> offers,
        List<Button> levels) {
    static final Situation NONE = new Situation(Players.PEOPLE, List.of(), List.of(), List.of(), List.of(), List.of());

    private static final Button PLAY = Button.offering("x play", "play");
    private static final Button NEXT_GAME = Button.offering("x next game", "play");
    private static final Button REMATCH = Button.offering("x rematch", "rematch");
    private static final Button WHY = Button.offering("y why", "why");
    private static final Button RETRY = Button.offering("! retry", "retry");
    private static final Button PUZZLE = Button.offering("z puzzle", "puzzle");
    private static final Button DEFEND = Button.offering("z puzzle", "puzzle defend");
    private static final Button LEARN = Button.offering("> learn", "learn");
    private static final Button NEXT_POSITION = Button.offering("> next position", "learn");
    private static final Button NEXT_LESSON = Button.offering("> next lesson", "learn");
    private static final Button BLACK = Button.offering("b take Black", "choose black");
    private static final Button WHITE = Button.offering("w take White", "choose white");
    private static final Button TWO_MORE = Button.offering("t place two more", "choose two");
    private static final List<Button> LEVELS =
            List.of(Button.offering("- easier", "level easier"), Button.offering("+ harder", "level harder"));

    static Situation of(Session session) {
        GameInHand inHand = session.inHand();
        Line line = inHand.inVariation() ? inHand.line() : inHand.mainLine();
        List<Point> variations = inHand.variations().stream()
                .flatMap(step -> step instanceof Step.Move move ? Stream.of(move.point()) : Stream.of())
                .toList();
        boolean isBetweenGames =
                inHand.mode() instanceof LadderGame && inHand.played().hasEnded();
        return new Situation(
                new Players(name(inHand, Stone.BLACK), name(inHand, Stone.WHITE)),
                line.game().moves(),
                variations,
                score(session, isBetweenGames),
                offers(session),
                isBetweenGames ? LEVELS : List.of());
    }

    /** The command that this key stands for just now. */
    Optional<String> commandFor(String text) {
        return Stream.concat(offers.stream(), levels.stream())
                .filter(button -> button.text().equals(text))
                .findFirst()
                .map(Button::command);
    }

    private static String name(GameInHand inHand, Stone side) {
        // Stepping back through a game gives the person the side to move, but the names are of those who played it.
        boolean isLookingBack = inHand.isStudying() && !inHand.inVariation();
        Players players =
                isLookingBack ? inHand.played().players() : inHand.mode().players(inHand.players());
        if (players.hasComputer()) {
            return players.isComputer(side) ? players.of(side) : "you";
        } else if (inHand.mode() instanceof ChallengeAttempt attempt) {
            return side == attempt.challenge().start().toMove() ? "you" : "opponent";
        } else if (!inHand.nameOf(side).isEmpty()) {
            return Text.printable(inHand.nameOf(side));
        } else if (isBetweenFriends(inHand) && inHand.series().hasBegun()) {
            boolean isFirst = (inHand.series().firstPersonsSide() == side)
                    != inHand.swap2().swapsSides();
            return isFirst ? "first player" : "second player";
        }
        return Players.HUMAN;
    }

    /** Only a game from {@code play} counts for the level, so no other shows one. */
    private static List<String> score(Session session, boolean isBetweenGames) {
        GameInHand inHand = session.inHand();
        if (inHand.mode() instanceof LadderGame game) {
            Ladder ladder = session.learner().ladder(inHand.game().rules());
            return List.of(
                    isBetweenGames
                            ? "Next: level " + ladder.level(ladder.next()) + " as " + ladder.next()
                            : "Level " + game.deal().level() + " as "
                                    + game.deal().person(),
                    Phrases.results(ladder));
        }
        return inHand.series().hasBegun() && inHand.origin() != Origin.FILE && inHand.origin() != Origin.EXERCISE
                ? List.of(Phrases.of(inHand.series()))
                : List.of();
    }

    private static List<Button> offers(Session session) {
        GameInHand inHand = session.inHand();
        Progress progress = session.learner().progress().read();
        boolean mistakesWait = !progress.mistakes().isEmpty();
        if (inHand.swap2().isChoiceDue() && !inHand.isComputersTurn()) {
            return inHand.swap2().mayPlaceTwo() ? List.of(BLACK, WHITE, TWO_MORE) : List.of(BLACK, WHITE);
        }
        if (inHand.mode() instanceof Attempt attempt && attempt.purpose() instanceof Purpose.Course step) {
            return !attempt.isSolved()
                    ? List.of()
                    : step.next().isEmpty()
                            ? List.of(PLAY)
                            : List.of(step.endsLesson() ? NEXT_LESSON : NEXT_POSITION, PLAY);
        }
        if (inHand.origin() == Origin.EXERCISE) {
            boolean defends =
                    inHand.mode() instanceof ChallengeAttempt attempt && attempt.purpose() instanceof Purpose.Practice;
            boolean retries = inHand.mode() instanceof Attempt attempt && attempt.purpose() instanceof Purpose.Retry;
            return Stream.of(NEXT_GAME, RETRY, WHY, defends ? DEFEND : PUZZLE)
                    .filter(button -> (mistakesWait || !button.equals(RETRY)) && (retries || !button.equals(WHY)))
                    .toList();
        }
        if (inHand.played().game().isOver()) {
            // A game from play has been searched for mistakes as it ended. Any other is searched by retry itself.
            if (inHand.mode() instanceof LadderGame && !mistakesWait) {
                return List.of(NEXT_GAME, WHY, PUZZLE);
            }
            return isBetweenFriends(inHand)
                    ? List.of(REMATCH, WHY)
                    : List.of(inHand.isSwap2() ? REMATCH : NEXT_GAME, RETRY, WHY, PUZZLE);
        }
        boolean isUntouched =
                inHand.mainLine().game().stones().isEmpty() && !inHand.series().hasBegun();
        if (isUntouched && inHand.mode() == Mode.ORDINARY && !inHand.isSwap2()) {
            boolean lessonWaits = progress.nextLesson(inHand.game().rules()).isPresent();
            return Stream.of(PLAY, LEARN, RETRY, PUZZLE)
                    .filter(button -> (lessonWaits || !button.equals(LEARN)) && (mistakesWait || !button.equals(RETRY)))
                    .toList();
        }
        return List.of();
    }

    private static boolean isBetweenFriends(GameInHand inHand) {
        return (inHand.origin() == Origin.NEW || inHand.origin() == Origin.KEPT)
                && !inHand.played().players().hasComputer();
    }
}
