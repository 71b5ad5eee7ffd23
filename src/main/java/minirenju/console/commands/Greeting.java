package minirenju.console.commands;

import minirenju.console.Conversation;
import minirenju.console.Phrases;
import minirenju.record.LoadedGame;
import minirenju.record.store.KeptGame;
import minirenju.session.Keeper;
import minirenju.session.Session;
import org.jspecify.annotations.Nullable;

/** The first words of a run. */
public final class Greeting {
    private Greeting() {}

    /** If a flag named a file, the session must hold that game already. */
    public static void say(Conversation conversation, @Nullable LoadedGame loaded) {
        Session session = conversation.session();
        if (!conversation.isOnScreen()) {
            conversation.say("Welcome to miniRenju (" + session.game().rules() + ").");
            conversation.say("Type \"?\" to see the commands and \"help\" for more information.");
        }
        if (loaded != null) {
            FileCommands.showLoaded(conversation, loaded);
        }
        if (session.players().bothComputer()) {
            return;
        }
        if (!session.game().isOver()) {
            conversation.display().introduce(session.game());
        }
        Keeper keeper = session.keeper();
        KeptGame last = keeper == null ? null : keeper.lastLeft();
        if (last != null) {
            conversation.advise(
                    "To go on with your last game (" + Phrases.moves(last.game()) + "), type %s.", "resume");
        }
    }
}
