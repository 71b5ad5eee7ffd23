package minirenju.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.search.Verdict;

/**
 * What there is to say about a {@link Lesson}. It needs no further search.
 *
 * @param situation what the lesson's diagram shows
 * @param conclusion what the better move does or, without one, where the move leads
 * @param rule what to do in the next game
 */
public record Explanation(List<Claim> situation, List<Claim> conclusion, Optional<Rule> rule) {
    /** Advice, which unlike a claim is not proven. */
    public enum Rule {
        /** Play the lesson's pattern. */
        USE_PATTERN,
        /** Block the lesson's pattern. */
        STOP_PATTERN,
        /** The move made a threat, but the opponent's was a move ahead. */
        BLOCK_FIRST,
        /** A line was blocked when it was an open four already. */
        BLOCK_EARLIER,
        /** Both moves block the same line, and only the better one threatens something. */
        BLOCK_WITH_A_THREAT,
        /** Both moves block the same line, and the better one is also in the way of what came next. */
        BLOCK_THE_BUSY_END,
        /** The better move is a threat that leaves the opponent no time. */
        KEEP_THE_MOVE,
        /** The better move touches a corner of the only stone on the board. */
        ANSWER_DIAGONALLY
    }

    public static Explanation of(Lesson lesson) {
        Game position = lesson.before().game();
        return new Explanation(
                situation(lesson, position),
                lesson.better().map(better -> advice(lesson, better, position)).orElseGet(() -> outlook(lesson)),
                rule(lesson, position));
    }

    /** What a move blocks and makes, if anything. The given pattern is named before any other that it blocks. */
    static Optional<Claim> deeds(GameView position, Point move, Optional<Combination> pattern) {
        Optional<Combination> blocks =
                position.wouldWin(move, position.toMove()) ? Optional.empty() : blockedBy(position, move, pattern);
        List<Threat> makes = Threat.madeBy(position, move, position.toMove());
        return blocks.isEmpty() && makes.isEmpty()
                ? Optional.empty()
                : Optional.of(new Claim.Does(move, blocks, makes));
    }

    static Optional<Combination> blockedBy(GameView position, Point move, Optional<Combination> pattern) {
        // Any two stones that are near each other may have a double threat, so those are not worth a word.
        Stream<Combination> lines = Combination.forksOf(
                        position, position.toMove().opponent())
                .stream()
                .filter(fork -> !fork.is(Motif.DOUBLE_THREAT));
        return Stream.concat(pattern.stream(), lines)
                .filter(any -> any.isBlockedBy(position, move))
                .findFirst();
    }

    private static List<Claim> situation(Lesson lesson, Game position) {
        Point move = lesson.played().move();
        Optional<Combination> win = lesson.win();
        Optional<Combination> theirs = win.filter(any -> any.side() != lesson.side());
        List<Claim> claims = new ArrayList<>();
        if (position.wouldWin(move, lesson.side().opponent()) && !position.wouldWin(move, lesson.side())) {
            Threat blocked =
                    Threat.madeBy(position, move, lesson.side().opponent()).get(0);
            if (theirs.isPresent()
                    && isOpenFour(theirs.get(), position)
                    && theirs.get().fork().get(0).vacanciesIn(position).anyMatch(move::equals)) {
                return List.of(new Claim.TooLate(blocked, theirs.get().key()));
            }
            if (lesson.better().isEmpty()) {
                claims.add(new Claim.Forced(blocked));
            }
        } else if (win.isEmpty() || theirs.isPresent()) {
            deeds(position, move, Optional.empty()).ifPresent(claims::add);
        }
        win.ifPresent(shown -> {
            claims.add(new Claim.Had(shown));
            forbidden(lesson, shown, position).ifPresent(claims::add);
        });
        return claims;
    }

    /** Whether the pattern is a four that also wins at its other end. */
    private static boolean isOpenFour(Combination win, Game position) {
        return win.is(Motif.FOUR)
                && win.fork()
                                .get(0)
                                .vacanciesIn(position)
                                .filter(end -> position.wouldWin(end, win.side()))
                                .count()
                        > 1;
    }

    /** The point that Black needs against White's win and may not take. */
    private static Optional<Claim> forbidden(Lesson lesson, Combination win, Game position) {
        Threat fork = win.fork().get(0);
        if (fork.shape() != Threat.Shape.UNBLOCKABLE_FOUR || !win.isReadable()) {
            return Optional.empty();
        }
        Point point = fork.wins().get(0);
        Game end = lesson.shown();
        win.numbered().forEach(end::play);
        Point move = lesson.played().move();
        boolean caused = lesson.side() == Stone.BLACK
                && position.isLegal(point)
                && Snapshot.afterAPass(position.after(move)).foulAt(point).isPresent();
        return end.foulAt(point)
                .map(foul -> new Claim.Forbidden(point, foul, Optional.of(move).filter(any -> caused)));
    }

    private static List<Claim> advice(Lesson lesson, RatedMove better, Game position) {
        List<Claim> claims = new ArrayList<>();
        if (lesson.win().filter(win -> win.side() == lesson.side()).isEmpty()) {
            deeds(position, better.move(), lesson.allowed()).ifPresent(claims::add);
        }
        if (better.value() instanceof Verdict had
                && had.shareOf(lesson.side()) == 0
                && lesson.played().value() instanceof Verdict got
                && had.isFinal()) {
            claims.add(new Claim.HoldsOut(had, got));
        } else if (better.value().shareOf(lesson.side()) > 0) {
            // The opponent's win on the diagram already says where the played move leads.
            boolean shown =
                    lesson.win().equals(lesson.allowed()) && lesson.allowed().isPresent();
            claims.add(new Claim.Leads(better, Optional.of(lesson.played()).filter(any -> !shown)));
        }
        lesson.allowed()
                .filter(threat -> lesson.own().isPresent() && threat.isImmediate() && threat.isReadable())
                .filter(threat -> !threat.isBlockedBy(position, better.move()))
                .ifPresent(threat -> claims.add(new Claim.Outruns(threat)));
        return claims;
    }

    private static Optional<Rule> rule(Lesson lesson, Game position) {
        Optional<Combination> win = lesson.win().filter(any -> any.motif().isPresent());
        boolean theirs = win.isPresent() && win.get().side() != lesson.side();
        if (lesson.better().isEmpty()) {
            return win.filter(any -> theirs)
                    .filter(any -> !any.is(Motif.FOUR) || isOpenFour(any, position))
                    .map(any -> any.is(Motif.FOUR) ? Rule.BLOCK_EARLIER : Rule.USE_PATTERN);
        }
        Point played = lesson.played().move();
        Point better = lesson.better().get().move();
        if (position.stones().size() == 1
                && touchDiagonally(position.stones().get(0), better)
                && !touchDiagonally(position.stones().get(0), played)) {
            return Optional.of(Rule.ANSWER_DIAGONALLY);
        }
        boolean threatens = !Threat.madeBy(position, better, lesson.side()).isEmpty();
        boolean playedThreatens =
                !Threat.madeBy(position, played, lesson.side()).isEmpty();
        boolean sameBlock = blockedBy(position, played, Optional.empty())
                .filter(line -> line.isBlockedBy(position, better))
                .isPresent();
        if (sameBlock && lesson.own().filter(Combination::isImmediate).isEmpty()) {
            return Optional.of(threatens && !playedThreatens ? Rule.BLOCK_WITH_A_THREAT : Rule.BLOCK_THE_BUSY_END);
        }
        if (theirs
                && threatens
                && !win.get().isBlockedBy(position, better)
                && !win.get().is(Motif.WASTED_FOUR)) {
            return Optional.of(Rule.KEEP_THE_MOVE);
        }
        if (theirs && playedThreatens && win.get().is(Motif.OPEN_THREE)) {
            return Optional.of(Rule.BLOCK_FIRST);
        }
        return win.map(any -> theirs ? Rule.STOP_PATTERN : Rule.USE_PATTERN);
    }

    private static boolean touchDiagonally(Point one, Point other) {
        return Math.abs(one.row() - other.row()) == 1 && Math.abs(one.column() - other.column()) == 1;
    }

    private static List<Claim> outlook(Lesson lesson) {
        return List.of(
                lesson.wasAlreadyLost() && lesson.proven()
                        ? new Claim.AlreadyLost(lesson.side())
                        : new Claim.Leads(lesson.played(), Optional.empty()));
    }
}
