package minirenju.console.commands;

import java.util.ArrayList;
import java.util.List;
import minirenju.coach.Ladder;
import minirenju.coach.Topic;
import minirenju.console.Conversation;
import minirenju.console.Display;
import minirenju.console.Phrases;
import minirenju.record.LoadedGame;
import minirenju.record.Step;
import minirenju.record.kept.KeptGames;
import minirenju.record.store.Progress;
import minirenju.rules.Rules;
import minirenju.session.Session;
import org.jspecify.annotations.Nullable;

/** The first words of a run. */
public final class Greeting {
    private Greeting() {}

    /** If a flag named a file, the session must hold that game already. */
    public static void say(Conversation conversation, @Nullable LoadedGame loaded) {
        Session session = conversation.session();
        if (!conversation.isOnScreen()) {
            conversation.say("Welcome to miniRenju (" + conversation.game().rules() + ").");
            conversation.say("Type \"?\" to see the commands and \"help\" for more information.");
        }
        if (loaded != null) {
            FileCommands.showLoaded(conversation, loaded);
        }
        if (conversation.inHand().players().bothComputer()) {
            return;
        }
        if (!conversation.display().isTerminal()) {
            return;
        }
        if (!conversation.game().isOver()) {
            conversation.display().introduce(conversation.game(), isNewcomer(conversation));
        }
        sayWhatWaits(conversation);
        session.keeper().games().map(KeptGames::lastUnfinished).ifPresent(last -> {
            long moves = last.at().path().stream()
                    .filter(node -> node.step() instanceof Step.Move)
                    .count();
            conversation.advise(
                    "To go on with your last game (" + Phrases.count((int) moves, "move") + "), type %s.", "resume");
        });
    }

    /** Whether nothing is remembered of the person, and the game on the board has a course to offer them. */
    static boolean isNewcomer(Conversation conversation) {
        Session session = conversation.session();
        return session.learner().progress().read().equals(Progress.NONE)
                && session.keeper()
                        .games()
                        .map(games -> games.latest(1).isEmpty())
                        .orElse(true)
                && !Topic.course(conversation.game().rules()).isEmpty();
    }

    private static void sayWhatWaits(Conversation conversation) {
        Progress progress = conversation.session().learner().progress().read();
        Display display = conversation.display();
        Rules rules = conversation.game().rules();
        List<String> waiting = new ArrayList<>();
        Ladder ladder = progress.ladder(conversation.session().learner().nextGame());
        if (progress.ladders().contains(ladder)) {
            waiting.add(LadderCommands.standing(ladder, ladder.next())
                    + (ladder.rules().equals(rules) ? "" : " (" + ladder.rules() + ")"));
        }
        if (!progress.mistakes().isEmpty()) {
            waiting.add(Phrases.count(progress.mistakes().size(), "mistake") + " to " + display.quote("retry"));
        }
        progress.nextLesson(rules)
                .filter(topic -> topic.number() > 1)
                .ifPresent(topic -> waiting.add("lesson " + topic.number() + " to " + display.quote("learn")));
        if (!waiting.isEmpty()) {
            display.paragraph("Waiting for you: " + String.join("; ", waiting) + ".");
        }
    }
}
