package minirenju.console.commands;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import minirenju.board.Stone;
import minirenju.coach.Challenge;
import minirenju.coach.Lesson;
import minirenju.coach.Tutor;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.record.store.Progress;
import minirenju.record.store.Progress.Mistake;
import minirenju.record.store.ProgressStore;
import minirenju.rules.Rules;
import minirenju.search.Budget;
import minirenju.session.ChallengeAttempt;
import minirenju.session.GameInHand;
import minirenju.session.Learner;
import minirenju.session.Line;
import minirenju.session.Origin;
import minirenju.session.Purpose;
import org.jspecify.annotations.Nullable;

/** {@code why} and {@code retry}. */
final class LessonCommands {
    /** The mistakes that have been set in this run. They wait until the others have had their turn. */
    private final Set<Mistake> tried = new HashSet<>();

    /** The mistake that {@code why} explained last, which {@code retry} sets first. */
    private @Nullable Mistake justShown;

    void why(Conversation conversation, Arguments arguments) {
        List<Lesson> lessons = arguments.count() == 0
                ? mostUseful(conversation)
                : ofMove(conversation, arguments.positiveNumber(0) - 1);
        Lesson lesson = lessons.get(0);
        conversation.ok();
        teach(conversation, lesson, Tutor.earlierChance(lesson, lessons));
        if (lesson.better().isPresent()) {
            justShown = Mistake.of(lesson);
            conversation.session().learner().show(justShown);
            if (conversation.game().isOver() && isOwn(conversation, lesson)) {
                conversation.advise("Type %s to try that position, or %s for the next game.", "retry", "play");
            }
        }
    }

    void retry(Conversation conversation, Arguments arguments) {
        Learner learner = conversation.session().learner();
        Line played = conversation.inHand().played();
        if (played.hasEnded() && conversation.inHand().origin() != Origin.EXERCISE) {
            // Whoever asks to retry a game that was only loaded takes its mistakes for their own.
            learner.keep(mistakesOf(conversation).stream()
                    .filter(lesson -> !played.players().isComputer(lesson.side()))
                    .toList());
        }
        for (Mistake mistake : inTurn(learner.progress().read().mistakes())) {
            Lesson lesson = Tutor.ofMistake(mistake.before(), mistake.played());
            Optional<Challenge> retry = Challenge.of(lesson);
            if (retry.isPresent()) {
                tried.add(mistake);
                justShown = null;
                start(conversation, retry.get(), new Purpose.Retry(lesson, learner.wasShown(mistake)));
                return;
            }
            // A glance, or an earlier release's search, may have judged it otherwise.
            learner.progress().update(progress -> progress.withoutMistake(mistake));
        }
        throw Refusal.sorry("no mistake of yours with a proven answer is waiting", "play");
    }

    /** The moves to retry of the game as it was played, which is over. A person's own go into their progress. */
    static List<Lesson> mistakesOf(Conversation conversation) {
        return Tutor.mistakes(ofPlayedGame(conversation));
    }

    private static void teach(Conversation conversation, Lesson lesson, Optional<Lesson> earlier) {
        LessonText text = new LessonText(lesson, conversation.notation());
        conversation.say(text.heading());
        Stream.of(text.beforeBoard()).filter(words -> !words.isEmpty()).forEach(conversation.display()::paragraph);
        conversation.display().lesson(lesson);
        String back = earlier.map(other -> other.index() + 1)
                .map(move -> " " + conversation.display().quote("why " + move)
                        + " goes back to where there was a better move.")
                .orElse("");
        Stream.of(
                        (text.afterBoard() + back).strip(),
                        startsLost(conversation, lesson),
                        text.rule(earlier).orElse(""))
                .filter(words -> !words.isEmpty())
                .forEach(conversation.display()::paragraph);
    }

    /** The first time that White's loss on the default board is explained, the person is told not to take it hard. */
    private static String startsLost(Conversation conversation, Lesson lesson) {
        ProgressStore store = conversation.session().learner().progress();
        if (lesson.side() != Stone.WHITE
                || lesson.allowed().isEmpty()
                || !lesson.before().rules().equals(Rules.MINI)
                || !lesson.before().setup().isNone()
                || store.read().knowsWhiteStartsLost()) {
            return "";
        }
        store.update(Progress::knowingWhiteStartsLost);
        return LessonText.WHITE_STARTS_LOST;
    }

    /** The lesson to show, and then any others that it may refer to. */
    private static List<Lesson> mostUseful(Conversation conversation) {
        GameInHand inHand = conversation.inHand();
        if (inHand.mode() instanceof ChallengeAttempt attempt
                && attempt.purpose() instanceof Purpose.Retry retry
                && attempt.movesPlayed(inHand.game()) == 0) {
            return List.of(retry.lesson());
        }
        Line line = inHand.line();
        if (line.hasEnded()) {
            List<Lesson> lessons = inHand.inVariation() ? ofGame(conversation, line) : ofPlayedGame(conversation);
            if (lessons.isEmpty()) {
                throw nothingToExplain();
            }
            return lessons;
        }
        int last = inHand.game().moves().size() - 1;
        boolean isRewound = inHand.isStudying() && !inHand.inVariation();
        boolean wasReply = last >= 0
                && !isRewound
                && inHand.mode()
                        .players(inHand.players())
                        .isComputer(line.game().moverOf(last));
        int own = wasReply ? last - 1 : last;
        if (own < line.openingLength()) {
            throw nothingToExplain();
        }
        return ofMove(conversation, own);
    }

    /** The move's lesson and, if the game was already lost by then, those of the same side's earlier moves. */
    private static List<Lesson> ofMove(Conversation conversation, int index) {
        Line line = conversation.inHand().line();
        GameView game = line.game();
        if (index >= game.moves().size()) {
            throw game.moves().isEmpty()
                    ? nothingToExplain()
                    : Refusal.sorry("the game ends at move " + game.moves().size());
        }
        if (index < line.openingLength()) {
            throw Refusal.sorry("move " + (index + 1) + " is a stone of the opening");
        }
        Lesson lesson = think(conversation, budget -> Tutor.ofMove(game, index, budget));
        if (isOwn(conversation, lesson) && lesson.better().isPresent()) {
            conversation.session().learner().keep(List.of(lesson));
        }
        if (!lesson.wasAlreadyLost()) {
            return List.of(lesson);
        }
        List<Lesson> earlier = think(
                conversation,
                budget -> Tutor.ofGame(Game.copyOf(game, index), line.openingLength(), Set.of(lesson.side()), budget));
        return Stream.concat(Stream.of(lesson), earlier.stream()).toList();
    }

    private static List<Lesson> ofPlayedGame(Conversation conversation) {
        Line played = conversation.inHand().played();
        return conversation.session().learner().lessonsOf(played, () -> ofGame(conversation, played));
    }

    /** The loser's. After a draw they are the person's, or those of both sides. */
    private static List<Lesson> ofGame(Conversation conversation, Line line) {
        Stone other = line.winner() == Stone.EMPTY ? line.players().onlyComputer() : line.winner();
        Set<Stone> sides = other == Stone.EMPTY ? Set.of(Stone.BLACK, Stone.WHITE) : Set.of(other.opponent());
        return think(conversation, budget -> Tutor.ofGame(line.game(), line.openingLength(), sides, budget));
    }

    private static <T> T think(Conversation conversation, Function<Budget, T> search) {
        return conversation.think(
                Optional.empty(), Tutor.usualWork(conversation.game().rules()), search);
    }

    private static boolean isOwn(Conversation conversation, Lesson lesson) {
        return conversation.inHand().line().ownMoves().contains(lesson.index());
    }

    private static Refusal nothingToExplain() {
        return Refusal.sorry("there is no move to explain yet");
    }

    private List<Mistake> inTurn(List<Mistake> newestFirst) {
        if (tried.containsAll(newestFirst)) {
            tried.clear();
        }
        return newestFirst.stream()
                .sorted(Comparator.comparing((Mistake mistake) -> !mistake.equals(justShown))
                        .thenComparing(tried::contains))
                .toList();
    }

    private static void start(Conversation conversation, Challenge retry, Purpose.Retry purpose) {
        conversation.session().beginExercise(retry.start().game(), new ChallengeAttempt(retry, purpose));
        conversation.ok();
        conversation.say("Retry: " + retry.start().toMove() + " to play. Find a better move than "
                + conversation.name(purpose.lesson().played().move()) + ".");
        conversation.say(new LessonText(purpose.lesson(), conversation.notation()).goal(retry));
        conversation.display().board(conversation.game());
    }
}
