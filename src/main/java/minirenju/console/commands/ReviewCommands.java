package minirenju.console.commands;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Grade;
import minirenju.coach.Lesson;
import minirenju.coach.Review;
import minirenju.coach.Reviewer;
import minirenju.console.Arguments;
import minirenju.console.Conversation;
import minirenju.console.Refusal;
import minirenju.console.ReviewedGame;
import minirenju.game.Game;
import minirenju.record.GameRecord;
import minirenju.record.Node;
import minirenju.record.Step;
import minirenju.rules.Rules;
import minirenju.search.Value;
import minirenju.session.GameInHand;
import minirenju.session.Line;
import org.jspecify.annotations.Nullable;

/** {@code review}. It remembers the last review of the played line, for {@code save FILE notes}. */
final class ReviewCommands {
    private @Nullable GameInHand reviewedGame;
    private List<Point> reviewedMoves = List.of();
    private @Nullable Review lastReview;

    void review(Conversation conversation, Arguments arguments) {
        Optional<Duration> time = arguments.optionalSeconds();
        GameInHand inHand = conversation.inHand();
        Line line = inHand.line();
        Rules rules = line.game().rules();
        List<Point> moves = line.game().moves();
        int first = line.openingLength();
        if (moves.size() == first) {
            throw Refusal.sorry("there are no moves to review yet");
        }
        Reviewer reviewer = new Reviewer(Game.copyOf(line.game()), first);
        Review review = conversation.think(time, reviewer.usualWork(), reviewer::run);
        if (!inHand.inVariation()) {
            reviewedGame = inHand;
            reviewedMoves = moves;
            lastReview = review;
        }

        conversation.ok();
        ReviewText text = new ReviewText(review, conversation.notation(), rules);
        Map<Integer, ReviewedGame.Comment> comments = new HashMap<>();
        for (Lesson fault : review.faults()) {
            List<String> lines = text.about(fault);
            lines.forEach(conversation::say);
            comments.put(
                    fault.index(),
                    new ReviewedGame.Comment(lines, fault.better().orElseThrow().move(), fault.win()));
        }
        conversation.say(text.tally());
        text.gaps(time).ifPresent(conversation::say);
        conversation.say(text.turn(line, count -> wayBack(conversation, count)));
        List<Value> standings = review.standings().subList(first, moves.size() + 1);
        conversation.display().reviewed(new ReviewedGame(rules, moves, comments, standings));
    }

    /** Adds what the last review said of the moves that are still on the record's main line, and the better lines. */
    void addNotes(Conversation conversation, GameRecord record) {
        if (lastReview == null || !conversation.inHand().equals(reviewedGame)) {
            return;
        }
        ReviewText text = new ReviewText(lastReview, conversation.notation(), record.rules());
        List<Point> moves = record.game().moves();
        for (Lesson fault : lastReview.faults()) {
            int count = fault.index() + 1;
            if (count <= moves.size() && moves.subList(0, count).equals(reviewedMoves.subList(0, count))) {
                String remark = text.about(fault).stream().map(String::strip).collect(Collectors.joining(" "));
                annotate(record, fault, remark);
            }
        }
    }

    /** SGF's marks are {@code BM} for a bad move, {@code DO} for a doubtful one and {@code TE} for a good one. */
    private static void annotate(GameRecord record, Lesson fault, String remark) {
        List<Node> line = record.mainLine();
        Node played = line.stream()
                .filter(node -> node.step() instanceof Step.Move)
                .toList()
                .get(fault.index());
        played.addComment(remark);
        mark(played, fault.is(Grade.INACCURACY) ? "DO" : "BM");
        Node node = line.indexOf(played) == 0 ? record.start() : line.get(line.indexOf(played) - 1);
        Stone side = fault.side();
        for (Point point : fault.better().orElseThrow().line()) {
            Step move = new Step.Move(side, point);
            Node before = node;
            node = before.nextSteps().stream()
                    .filter(known -> move.equals(known.step()))
                    .findFirst()
                    .orElseGet(() -> before.addStep(move));
            if (point.equals(fault.better().orElseThrow().move())) {
                mark(node, "TE");
            }
            side = side.opponent();
        }
    }

    /** A move may have only one such mark, and one that the file gave it stays. */
    private static void mark(Node move, String mark) {
        if (Stream.of("BM", "DO", "IT", "TE").noneMatch(move.properties()::containsKey)) {
            move.setProperty(mark, List.of(mark.equals("DO") ? "" : "1"));
        }
    }

    /** In a variation {@code goto} counts in the other game, and {@code undo} never stops at the computer's turn. */
    private String wayBack(Conversation conversation, int count) {
        GameInHand inHand = conversation.inHand();
        if (!inHand.inVariation()) {
            return "goto " + count;
        }
        String undo = "undo "
                + (conversation.game().moves().size()
                        - count
                        + (conversation.game().isResigned() ? 1 : 0));
        return inHand.players().isComputer(inHand.game().moverOf(count)) ? "computer off\" and then \"" + undo : undo;
    }
}
