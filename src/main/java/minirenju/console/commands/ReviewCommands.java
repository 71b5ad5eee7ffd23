package minirenju.console.commands;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import minirenju.board.Point;
import minirenju.coach.Fault;
import minirenju.coach.Review;
import minirenju.coach.Reviewer;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.console.ReviewedGame;
import minirenju.game.Game;
import minirenju.record.Annotations;
import minirenju.rules.Rules;
import minirenju.search.Value;
import minirenju.session.Line;
import minirenju.session.Session;
import minirenju.session.Study;
import minirenju.text.Text;
import org.jspecify.annotations.Nullable;

/** {@code review} and {@code goto}. It remembers the last review of the played line, for {@code save FILE notes}. */
final class ReviewCommands {
    private @Nullable Line reviewedLine;
    private List<Point> reviewedMoves = List.of();
    private @Nullable Review lastReview;

    void review(Conversation conversation, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        Session session = conversation.session();
        Rules rules = session.game().rules();
        List<Point> moves = List.copyOf(
                session.isRewound()
                        ? session.played().allMoves()
                        : session.game().moves());
        int first = session.openingLength(moves);
        if (moves.size() == first) {
            throw Refusal.sorry("there are no moves to review yet");
        }
        Reviewer reviewer = new Reviewer(Game.after(rules, moves), first);
        Review review = conversation.think(time, reviewer.usualWork(), reviewer::run);
        if (!session.inVariation()) {
            reviewedLine = session.played();
            reviewedMoves = moves;
            lastReview = review;
        }

        conversation.ok();
        ReviewText text = new ReviewText(
                review, conversation.notation(), rules, conversation.display().isTerminal());
        Map<Integer, ReviewedGame.Comment> comments = new HashMap<>();
        for (Fault fault : review.faults()) {
            List<String> lines = text.about(fault);
            lines.forEach(conversation::say);
            comments.put(
                    fault.index(),
                    new ReviewedGame.Comment(lines, fault.better().move(), fault.win()));
        }
        conversation.say(text.tally());
        text.gaps(time).ifPresent(conversation::say);
        conversation.say(text.turn(first, count -> wayBack(conversation, count)));
        List<Value> standings = review.standings().subList(first, moves.size() + 1);
        conversation.display().reviewed(new ReviewedGame(rules, moves, comments, standings, session.inVariation()));
    }

    void goTo(Conversation conversation, Arguments arguments) {
        int total = conversation.session().played().allMoves().size();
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
        Study.goTo(conversation.session(), count);
        conversation.ok();
        conversation.say("At move " + count + " of " + total + ".");
        if (!conversation.game().isOver() || conversation.game().isResigned()) {
            conversation.display().board(conversation.game());
        }
        Replies.of(conversation).showState();
    }

    /** The lines that were tried, and what the review said of the moves that are still the played line's. */
    Annotations notes(Conversation conversation) {
        Line played = conversation.session().played();
        List<List<Point>> variations = new ArrayList<>(played.variations());
        Map<Integer, String> comments = new HashMap<>();
        if (lastReview != null && played.equals(reviewedLine)) {
            ReviewText text = new ReviewText(
                    lastReview, conversation.notation(), played.game().rules(), true);
            List<Point> moves = played.game().moves();
            for (Fault fault : lastReview.faults()) {
                int count = fault.index() + 1;
                if (count <= moves.size() && moves.subList(0, count).equals(reviewedMoves.subList(0, count))) {
                    comments.put(
                            fault.index(),
                            text.about(fault).stream().map(String::strip).collect(Collectors.joining(" ")));
                    List<Point> better = new ArrayList<>(moves.subList(0, fault.index()));
                    better.addAll(fault.better().line());
                    variations.add(better);
                }
            }
        }
        return new Annotations(variations, comments);
    }

    /** In a variation {@code goto} counts in the other game, and {@code undo} never stops at the computer's turn. */
    private String wayBack(Conversation conversation, int count) {
        Session session = conversation.session();
        if (!session.inVariation()) {
            return "goto " + count;
        }
        String undo = "undo "
                + (conversation.game().moves().size()
                        - count
                        + (conversation.game().isResigned() ? 1 : 0));
        return session.isComputer(Game.sideOfMove(count)) ? "computer off\" and then \"" + undo : undo;
    }
}
