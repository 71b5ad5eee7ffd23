package minirenju.console.commands;

import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.record.LoadedGame;
import minirenju.record.Step;
import minirenju.record.kept.KeptGames;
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
        if (!conversation.game().isOver()) {
            conversation.display().introduce(conversation.game());
        }
        session.keeper().games().map(KeptGames::lastUnfinished).ifPresent(last -> {
            long moves = last.at().path().stream()
                    .filter(node -> node.step() instanceof Step.Move)
                    .count();
            conversation.advise(
                    "To go on with your last game (" + Phrases.count((int) moves, "move") + "), type %s.", "resume");
        });
    }
}
