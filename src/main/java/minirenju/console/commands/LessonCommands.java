package minirenju.console.commands;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import minirenju.board.Stone;
import minirenju.coach.Lesson;
import minirenju.coach.Retry;
import minirenju.coach.Tutor;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.game.GameView;
import minirenju.record.store.Progress;
import minirenju.record.store.ProgressStore;
import minirenju.search.Budget;
import minirenju.session.GameInHand;
import minirenju.session.Line;
import minirenju.session.Origin;
import minirenju.session.RetryAttempt;

/** {@code why} and {@code retry}. */
final class LessonCommands {

    /** Those that have been set in this run. They wait until the others have had their turn. */
    private final Set<Progress.Mistake> tried = new HashSet<>();

    void why(Conversation conversation, Arguments arguments) {
        Lesson lesson = arguments.count() == 0
                ? mostUseful(conversation)
                : ofMove(conversation, arguments.positiveNumber(0) - 1);
        conversation.ok();
        teach(conversation, lesson);
        if (conversation.game().isOver()
                && isOwn(conversation, lesson)
                && Retry.of(lesson).isPresent()) {
            conversation.advise("Type %s to try that position, or %s for the next game.", "retry", "play");
        }
    }

    void retry(Conversation conversation, Arguments arguments) {
        ProgressStore store = conversation.session().learner().progress();
        Line played = conversation.inHand().played();
        if (played.hasEnded() && conversation.inHand().origin() != Origin.EXERCISE) {
            // Whoever asks to retry a game that was only loaded takes its mistake for their own.
            learn(conversation)
                    .filter(lesson -> !played.players().isComputer(lesson.side()))
                    .ifPresent(lesson -> RetryAttempt.keep(lesson, store));
        }
        for (Progress.Mistake mistake : inTurn(store.read().mistakes())) {
            Optional<Retry> retry = Retry.of(mistake.before().rules(), mistake.before().moves(), mistake.played());
            if (retry.isPresent()) {
                start(conversation, mistake, retry.get());
                return;
            }
            // An earlier release's search may have judged it otherwise.
            store.update(progress -> progress.withoutMistake(mistake));
        }
        throw Refusal.sorry("no mistake of yours with a proven answer is waiting", "play");
    }

    /** The lesson of the played line, which is over. The first time, it goes into the person's progress. */
    static Optional<Lesson> learn(Conversation conversation) {
        Line played = conversation.inHand().played();
        return conversation.session().learner().lessonOf(played, () -> ofGame(conversation, played));
    }

    static void teach(Conversation conversation, Lesson lesson) {
        LessonText text = new LessonText(lesson, conversation.notation());
        conversation.say(text.heading());
        conversation.display().paragraph(text.beforeBoard());
        conversation.display().lesson(lesson);
        conversation.display().paragraph(text.afterBoard());
    }

    private Lesson mostUseful(Conversation conversation) {
        GameInHand inHand = conversation.inHand();
        if (inHand.mode() instanceof RetryAttempt attempt && attempt.movesPlayed(inHand.game()) == 0) {
            return attempt.retry().lesson();
        }
        Line line = inHand.line();
        if (line.hasEnded()) {
            return (inHand.inVariation() ? ofGame(conversation, line) : learn(conversation))
                    .orElseThrow(LessonCommands::nothingToExplain);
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

    private Lesson ofMove(Conversation conversation, int index) {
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
        if (isOwn(conversation, lesson)) {
            RetryAttempt.keep(lesson, conversation.session().learner().progress());
        }
        return lesson;
    }

    /** The loser's. After a draw it is the person's, or that of either side. */
    private static Optional<Lesson> ofGame(Conversation conversation, Line line) {
        Stone other = line.winner() == Stone.EMPTY ? line.players().onlyComputer() : line.winner();
        return think(conversation, budget -> Tutor.ofGame(line.game(), line.openingLength(), other.opponent(), budget));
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

    private List<Progress.Mistake> inTurn(List<Progress.Mistake> newestFirst) {
        if (tried.containsAll(newestFirst)) {
            tried.clear();
        }
        return newestFirst.stream()
                .sorted(Comparator.comparing(tried::contains))
                .toList();
    }

    private void start(Conversation conversation, Progress.Mistake mistake, Retry retry) {
        tried.add(mistake);
        conversation
                .session()
                .beginExercise(mistake.before().game(), new RetryAttempt(mistake, retry));
        conversation.ok();
        conversation.say(new LessonText(retry.lesson(), conversation.notation()).task());
        conversation.display().board(conversation.game());
    }
}
