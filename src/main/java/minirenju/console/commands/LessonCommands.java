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
import minirenju.game.Game;
import minirenju.record.Credits;
import minirenju.record.store.Progress;
import minirenju.search.Budget;
import minirenju.session.Line;
import minirenju.session.RetryAttempt;
import minirenju.session.Session;
import minirenju.session.Start;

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
        Session session = conversation.session();
        Line played = session.played();
        if (hasEnded(played) && session.start().kind() != Start.Kind.PUZZLE) {
            // Whoever asks to retry a game that was only loaded takes its mistake for their own.
            learn(conversation)
                    .filter(lesson -> !played.players().isComputer(lesson.side()))
                    .ifPresent(lesson -> RetryAttempt.keep(lesson, session.progress()));
        }
        for (Progress.Mistake mistake : inTurn(session.progress().read().mistakes())) {
            Optional<Retry> retry = Retry.of(mistake.rules(), mistake.before(), mistake.played());
            if (retry.isPresent()) {
                start(conversation, mistake, retry.get());
                return;
            }
            // An earlier release's search may have judged it otherwise.
            session.progress().update(progress -> progress.withoutMistake(mistake));
        }
        throw Refusal.sorry("no mistake of yours with a proven answer is waiting", "play");
    }

    /** The lesson of the played line, which is over. The first time, it goes into the person's progress. */
    static Optional<Lesson> learn(Conversation conversation) {
        Session session = conversation.session();
        Line played = session.played();
        if (played.lesson().isEmpty()) {
            ofGame(conversation, played.game()).ifPresent(lesson -> played.learn(lesson, session.progress()));
        }
        return played.lesson();
    }

    static void teach(Conversation conversation, Lesson lesson) {
        LessonText text = new LessonText(lesson, conversation.notation());
        conversation.say(text.heading());
        conversation.display().paragraph(text.beforeBoard());
        conversation.display().lesson(lesson);
        conversation.display().paragraph(text.afterBoard());
    }

    private Lesson mostUseful(Conversation conversation) {
        Session session = conversation.session();
        if (session.mode() instanceof RetryAttempt attempt && attempt.movesPlayed(conversation.game()) == 0) {
            return attempt.retry().lesson();
        }
        Game game = explained(conversation);
        if (session.inVariation() ? game.isOver() : hasEnded(session.played())) {
            return (session.inVariation() ? ofGame(conversation, game) : learn(conversation))
                    .orElseThrow(LessonCommands::nothingToExplain);
        }
        int last = conversation.game().moves().size() - 1;
        boolean wasReply = last >= 0 && !session.isRewound() && session.isComputer(Game.sideOfMove(last));
        int own = wasReply ? last - 1 : last;
        if (own < session.openingLength(game.moves())) {
            throw nothingToExplain();
        }
        return ofMove(conversation, own);
    }

    private Lesson ofMove(Conversation conversation, int index) {
        Session session = conversation.session();
        Game game = explained(conversation);
        if (index >= game.moves().size()) {
            throw game.moves().isEmpty()
                    ? nothingToExplain()
                    : Refusal.sorry("the game ends at move " + game.moves().size());
        }
        if (index < session.openingLength(game.moves())) {
            throw Refusal.sorry("move " + (index + 1) + " is a stone of the opening");
        }
        Lesson lesson = think(conversation, budget -> Tutor.ofMove(game, index, budget));
        if (isOwn(conversation, lesson)) {
            RetryAttempt.keep(lesson, session.progress());
        }
        return lesson;
    }

    /** The game on the board, with the rest of the played line if {@code goto} has only gone back in it. */
    private Game explained(Conversation conversation) {
        Line played = conversation.session().played();
        if (!conversation.session().isRewound()) {
            return conversation.game();
        }
        return played.game().isOver() ? played.game() : Game.after(played.game().rules(), played.allMoves());
    }

    /** The loser's. After a draw it is the person's, or that of either side. */
    private static Optional<Lesson> ofGame(Conversation conversation, Game game) {
        Session session = conversation.session();
        Credits.Forfeit forfeit = session.played().credits().forfeit();
        Stone winner = game.isOver() || forfeit == null
                ? game.winner()
                : forfeit.loser().opponent();
        Stone other = winner == Stone.EMPTY ? session.played().players().onlyComputer() : winner;
        return think(
                conversation,
                budget -> Tutor.ofGame(game, session.openingLength(game.moves()), other.opponent(), budget));
    }

    private static <T> T think(Conversation conversation, Function<Budget, T> search) {
        return conversation.think(
                Optional.empty(), Tutor.usualWork(conversation.game().rules()), search);
    }

    private boolean isOwn(Conversation conversation, Lesson lesson) {
        Session session = conversation.session();
        return session.inVariation()
                ? !session.isComputer(lesson.side())
                : session.played().isOwn(lesson);
    }

    /** A resigned game is loaded as one to play on in, but it has a loser all the same. */
    private static boolean hasEnded(Line line) {
        return line.game().isOver() || line.credits().forfeit() != null;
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
        Start start = new Start(mistake.rules(), mistake.before(), Start.Kind.PUZZLE);
        conversation
                .session()
                .begin(
                        start,
                        new RetryAttempt(mistake, retry),
                        conversation.session().nextPlayers());
        conversation.ok();
        conversation.say(new LessonText(retry.lesson(), conversation.notation()).task());
        conversation.display().board(conversation.game());
    }
}
