package minirenju.console.commands;

import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.text.Text;

/** {@code goto} and {@code comment}. */
final class StudyCommands {
    private StudyCommands() {}

    static void goTo(Conversation conversation, Arguments arguments) {
        int total = conversation.inHand().mainLine().game().moves().size();
        int count = switch (arguments.keyword(0)) {
            case "start" -> 0;
            case "end" -> total;
            default -> Text.wholeNumber(arguments.word(0));
        };
        if (count < 0) {
            throw arguments.misuse();
        }
        if (count > total) {
            throw Refusal.sorry(total == 0 ? "the game has no moves yet" : "the game ends at move " + total);
        }
        conversation.inHand().goTo(count);
        conversation.ok();
        conversation.say("At move " + count + " of " + total + ".");
        if (!conversation.game().isOver() || conversation.game().isResigned()) {
            conversation.display().board(conversation.game());
        }
        Replies.of(conversation).showPlace();
    }

    static void comment(Conversation conversation, Arguments arguments) {
        if (arguments.count() > 0) {
            conversation.inHand().addComment(arguments.text());
        }
        conversation.ok();
        if (conversation.inHand().comment().isBlank()) {
            conversation.say("No comment here.");
        }
        sayComment(conversation);
    }

    /** Later lines are indented, so that nothing in a comment can pass for a reply or a prompt. */
    static void sayComment(Conversation conversation) {
        String lead = "Comment: ";
        for (String line : conversation.inHand().comment().strip().lines().toList()) {
            conversation.say((lead + line).stripTrailing());
            lead = "  ";
        }
    }
}
