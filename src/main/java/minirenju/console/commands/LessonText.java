package minirenju.console.commands;

import java.util.Optional;
import minirenju.board.Notation;
import minirenju.board.Stone;
import minirenju.coach.Challenge;
import minirenju.coach.Combination;
import minirenju.coach.Explanation;
import minirenju.coach.Lesson;
import minirenju.coach.Motif;
import minirenju.coach.Threat;
import minirenju.console.Phrases;
import minirenju.rules.Rules;
import minirenju.search.Verdict;

/** A {@link Lesson} in words that a beginner can check on the board. Each method gives one unwrapped paragraph. */
public final class LessonText {
    static final String WHITE_STARTS_LOST = "On this board Black can always win by perfect play. So as White, block "
            + "every threat until Black slips, as people and the lower levels do.";

    private final Lesson lesson;
    private final Rules rules;
    private final Explanation explanation;
    private final ClaimText words;

    public LessonText(Lesson lesson, Notation notation) {
        this.lesson = lesson;
        this.rules = lesson.before().rules();
        this.explanation = Explanation.of(lesson);
        this.words = new ClaimText(rules, notation, lesson.side());
    }

    public String heading() {
        return "Move " + (lesson.index() + 1) + ", " + lesson.side() + " "
                + words.name(lesson.played().move()) + ". "
                + lesson.better()
                        .map(better -> "Better: " + words.name(better.move()) + ".")
                        .orElse("Nothing was better.");
    }

    /** It is empty for a quiet move in a quiet position. */
    public String beforeBoard() {
        return words.of(explanation.situation());
    }

    /** It is empty if the better move neither blocks nor threatens, and loses in an unknown number of moves. */
    public String afterBoard() {
        return (words.of(explanation.conclusion()) + (lesson.proven() ? "" : " That rests on a short search.")).strip();
    }

    /** What to do in the next game. Where a bad first stone had lost already, the advice is about that stone. */
    public Optional<String> rule(Optional<Lesson> earlier) {
        return earlier.filter(
                        other -> Explanation.of(other).rule().equals(Optional.of(Explanation.Rule.ANSWER_DIAGONALLY)))
                .map(first -> "The trouble began with " + first.side() + "'s first stone, "
                        + words.name(first.played().move()) + ". Next time: "
                        + advice(Explanation.Rule.ANSWER_DIAGONALLY) + ", as at "
                        + words.name(first.better().orElseThrow().move()) + ".")
                .or(() -> explanation.rule().map(rule -> "Next time: " + advice(rule) + "."));
    }

    /** It names no point and no pattern, which would give the answer away. */
    String goal(Challenge retry) {
        Stone opponent = lesson.side().opponent();
        return "Goal: "
                + switch (retry.goal()) {
                    case WIN ->
                        lesson.win().equals(lesson.own())
                                ? "start a forced win. There is one in "
                                        + Phrases.length((Verdict) retry.key().value())
                                : "deal with " + opponent + "'s threat, and keep your forced win";
                    case DRAW -> "save the draw";
                    case SAVE -> "stop " + opponent + " from forcing a win";
                    case BLOCK -> "stop " + opponent + "'s threat to win in " + ((Verdict) retry.careless()).moves();
                    case IMPROVE -> "find a move that keeps your chances";
                }
                + ".";
    }

    private String advice(Explanation.Rule rule) {
        return switch (rule) {
            case USE_PATTERN -> toUse(motif()) + (lesson.better().isEmpty() ? ". It works for you too" : "");
            case STOP_PATTERN -> toStop(motif());
            case BLOCK_FIRST ->
                "block " + openThree()
                        + " before you make one of your own. Your opponent's is a move ahead, and wins the race";
            case BLOCK_EARLIER -> toStop(Motif.OPEN_THREE);
            case BLOCK_WITH_A_THREAT ->
                "of two blocks, choose the one that also makes a threat. Your opponent must answer it";
            case BLOCK_THE_BUSY_END ->
                "before you block, see where each side's next threat would come, "
                        + "and choose the end that helps there too";
            case ANSWER_DIAGONALLY -> "put your first stone diagonally next to your opponent's";
            case KEEP_THE_MOVE ->
                "make threats of your own while you can. Each must be blocked, which leaves your opponent no time";
        };
    }

    private Motif motif() {
        Combination win = lesson.win().orElseThrow();
        boolean endsForbidden = win.fork().get(0).shape() == Threat.Shape.UNBLOCKABLE_FOUR;
        return endsForbidden ? Motif.FORBIDDEN_BLOCK : win.motif().orElseThrow();
    }

    private String toUse(Motif motif) {
        return switch (motif) {
            case FOUR -> "before anything else, look for a line that one stone finishes";
            case OPEN_THREE ->
                "look at your own lines before you block. If you have " + openThree() + ", make it an open "
                        + Motif.FOUR.nameIn(rules);
            case FORBIDDEN_BLOCK -> "as White, aim your fours at points that are forbidden to Black";
            case DOUBLE_THREAT -> "look for an empty point where two of your lines cross, and play there";
            case CHAIN, WASTED_FOUR ->
                "while you have the move, keep making threats close to your own stones, until one stone makes two";
            case HIDDEN_THREAT -> "when nothing threatens you, add a stone that lines up with several of your own";
        };
    }

    private String toStop(Motif motif) {
        return switch (motif) {
            case FOUR ->
                "after each of your opponent's moves, look along its row, column and diagonals for "
                        + ClaimText.article(Motif.FOUR.nameIn(rules));
            case OPEN_THREE -> "block " + openThree() + " at once, right beside its stones or in the gap between them";
            case FORBIDDEN_BLOCK ->
                "as Black, check that your stone does not forbid you a point on one of White's lines";
            case DOUBLE_THREAT -> "look for an empty point where two of your opponent's lines cross, and take it first";
            case CHAIN, HIDDEN_THREAT ->
                "when your opponent has stones close together with room around them, play among them before the "
                        + "threats begin";
            case WASTED_FOUR ->
                "make " + ClaimText.article(Motif.FOUR.nameIn(rules))
                        + " only if it leads to something, since the block gives your opponent a stone";
        };
    }

    private String openThree() {
        return ClaimText.article(Motif.OPEN_THREE.nameIn(rules));
    }
}
