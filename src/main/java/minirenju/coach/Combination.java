package minirenju.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;

/**
 * A side's way to win, and the pattern that it rests on. It leads to a <em>fork</em>: the first stone whose threats one
 * block cannot answer.
 *
 * @param line both sides' moves, the winner's first. It goes at least as far as the fork
 * @param motif none if the line has quiet moves on the way
 * @param threats what each of the winner's stones makes, up to the fork
 */
public record Combination(Stone side, List<Point> line, Optional<Motif> motif, List<List<Threat>> threats) {
    /** The win of the side to move along this line, which ends with the winning stone. */
    static Combination of(GameView position, List<Point> line) {
        Game game = Game.copyOf(position);
        Stone winner = game.toMove();
        List<List<Threat>> threats = new ArrayList<>(List.of(Threat.madeBy(game, line.get(0), winner)));
        boolean forcing = true;
        Point latest = line.get(0);
        for (int step = 2; Motif.of(threats.get(threats.size() - 1)).isEmpty(); step += 2) {
            line.subList(step - 2, step).forEach(game::play);
            Point move = line.get(step);
            List<Threat> made = Threat.madeBy(game, move, winner);
            threats.add(made);
            latest = made.isEmpty() ? latest : move;
            // To block a four is no pause in the attack, so long as the latest threat still stands.
            forcing &= !made.isEmpty()
                    || (game.wouldWin(move, winner.opponent())
                            && !Threat.madeBy(game, latest, winner).isEmpty());
        }
        Optional<Motif> motif = forcing ? motifOf(position, line.get(0), threats) : Optional.empty();
        return new Combination(winner, List.copyOf(line), motif, List.copyOf(threats));
    }

    /** For a line in which every move after the first is forcing. */
    private static Optional<Motif> motifOf(GameView position, Point key, List<List<Threat>> threats) {
        if (!threats.get(0).isEmpty()) {
            return threats.size() == 1 ? Motif.of(threats.get(0)) : Optional.of(Motif.CHAIN);
        }
        boolean prepares =
                threats.get(1).stream().anyMatch(next -> next.stones().contains(key));
        boolean forced = position.wouldWin(key, position.toMove().opponent());
        return prepares && !forced ? Optional.of(Motif.HIDDEN_THREAT) : Optional.empty();
    }

    /** The forks that the side could make with its next stone, plainest first. No search says that they win. */
    static List<Combination> forksOf(GameView game, Stone side) {
        return IntStream.range(0, game.rows() * game.columns())
                .mapToObj(index -> new Point(index / game.columns(), index % game.columns()))
                .filter(game::isVacant)
                .map(point -> {
                    List<Threat> made = Threat.madeBy(game, point, side);
                    return new Combination(side, List.of(point), Motif.of(made), List.of(made));
                })
                .filter(fork -> fork.motif.isPresent())
                .sorted(Comparator.comparing(fork -> fork.motif.orElseThrow()))
                .toList();
    }

    Combination named(Motif other) {
        return new Combination(side, line, Optional.of(other), threats);
    }

    public boolean is(Motif wanted) {
        return motif.equals(Optional.of(wanted));
    }

    /** The winner's first move. */
    public Point key() {
        return line.get(0);
    }

    /** The threats of the fork. */
    public List<Threat> fork() {
        return threats.get(threats.size() - 1);
    }

    /** Whether the first stone is the fork, so that there is no line to read ahead. */
    public boolean isImmediate() {
        return threats.size() == 1;
    }

    /** Whether every move up to the fork is a threat or prepares one, so that a diagram of them explains the win. */
    public boolean isReadable() {
        return motif.isPresent() && !is(Motif.WASTED_FOUR);
    }

    /** A fork that is there already is plainest, then a line of threats, and last a line without a name. */
    boolean isPlainerThan(Combination other) {
        if (!isReadable() || !other.isReadable()) {
            return isReadable();
        }
        return isImmediate() && motif.orElseThrow().compareTo(other.motif.orElseThrow()) < 0;
    }

    /** The moves that a diagram numbers: those up to the fork or, where they would explain nothing, only the first. */
    public List<Point> numbered() {
        return line.subList(0, isReadable() ? 2 * threats.size() - 1 : 1);
    }

    /** The stones that make the pattern, of those that stand before the line is played. */
    public List<Point> stones() {
        return threats.stream()
                .filter(any -> isReadable())
                .flatMap(List::stream)
                .flatMap(threat -> threat.stones().stream())
                .filter(stone -> !line.contains(stone))
                .distinct()
                .toList();
    }

    /** The moves with which the other side, which is to move, breaks the pattern. */
    List<Point> blocks(GameView game) {
        return threats.stream()
                .flatMap(List::stream)
                .flatMap(threat -> threat.vacanciesIn(game))
                .distinct()
                .filter(move -> isBlockedBy(game, move))
                .toList();
    }

    /** Whether this move of the other side stands on one of the pattern's lines, and breaks it. */
    boolean isBlockedBy(GameView game, Point move) {
        boolean onALine = threats.stream()
                .flatMap(List::stream)
                .flatMap(threat -> threat.vacanciesIn(game))
                .anyMatch(move::equals);
        if (!isReadable() || !onALine || !game.isLegal(move)) {
            return false;
        }
        GameView after = game.after(move);
        if (is(Motif.FOUR) || is(Motif.OPEN_THREE)) {
            // Such a line may be completed at either end, so taking the key is not always enough.
            return !fork().get(0).canBecome(fork().get(0).shape(), after);
        }
        List<Point> moves = numbered();
        for (int step = 0; step < moves.size() - 1; step++) {
            boolean harmless = step % 2 == 0
                    && !threats.get(step / 2).isEmpty()
                    && Threat.madeBy(after, moves.get(step), side).isEmpty();
            if (harmless || !after.isLegal(moves.get(step))) {
                return true;
            }
            after = after.after(moves.get(step));
        }
        Point last = moves.get(moves.size() - 1);
        return !after.isLegal(last)
                || Motif.of(Threat.madeBy(after, last, side)).isEmpty();
    }
}
