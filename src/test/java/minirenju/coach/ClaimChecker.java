package minirenju.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import minirenju.Minimax;
import minirenju.analysis.RatedMove;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.search.Verdict;

/** Checks claims by placing stones on the referee's board, and values by plain minimax where few points are left. */
final class ClaimChecker {
    private static final int MINIMAX_VACANCIES = 10;

    private final Game position;
    private final Point played;
    private final Stone mover;

    /** The move is the one that was played or tried in the position. */
    ClaimChecker(Snapshot position, Point played) {
        this.position = position.game();
        this.played = played;
        this.mover = position.toMove();
    }

    void check(Claim claim) {
        if (claim instanceof Claim.Had had) {
            checkWin(had.win(), had.win().side() == mover ? position : position.after(played));
        } else if (claim instanceof Claim.Does does) {
            does.blocks().ifPresent(pattern -> checkBlock(does.move(), pattern));
            does.makes().forEach(threat -> checkThreat(threat, position, does.move(), mover));
        } else if (claim instanceof Claim.Forced forced) {
            checkThreat(forced.blocked(), position, played, mover.opponent());
            assertThat(position.wouldWin(played, mover.opponent())).isTrue();
        } else if (claim instanceof Claim.TooLate late) {
            checkThreat(late.blocked(), position, played, mover.opponent());
            assertThat(winsAlong(late.blocked(), position)).contains(played, late.otherEnd());
        } else if (claim instanceof Claim.Forbidden forbidden) {
            forbidden.cause().ifPresent(cause -> {
                assertThat(cause).isEqualTo(played);
                assertThat(position.isLegal(forbidden.point())).isTrue();
                assertThat(turnOf(Stone.BLACK, position.after(cause)).foulAt(forbidden.point()))
                        .isPresent();
            });
        } else if (claim instanceof Claim.Leads leads) {
            checkValue(leads.move());
            leads.other().ifPresent(this::checkValue);
        } else if (claim instanceof Claim.Outruns outruns) {
            checkWin(outruns.pattern(), position.after(played));
        } else if (claim instanceof Claim.HoldsOut holds) {
            assertThat(holds.better().winner()).isEqualTo(mover.opponent());
            assertThat(holds.better().moves()).isGreaterThan(holds.played().moves());
        } else if (claim instanceof Claim.AlreadyLost lost) {
            assertThat(lost.side()).isEqualTo(mover);
            assertThat(!isSmall() || new Minimax(position).verdict().winner() == mover.opponent())
                    .isTrue();
        } else if (claim instanceof Claim.FallsShort shortfall) {
            checkValue(shortfall.move());
            shortfall.blocks().ifPresent(pattern -> checkBlock(played, pattern));
        } else if (claim instanceof Claim.PutsOff delay) {
            assertThat(Threat.madeBy(position, delay.move(), mover)).isNotEmpty();
            assertThat(position.after(played).isVacant(delay.pattern().key())).isTrue();
        } else {
            checkValue(((Claim.Faster) claim).move());
        }
    }

    /** The line is legal and wins, each stone makes what is said, and the diagram stops where one block is too few. */
    private void checkWin(Combination win, GameView start) {
        Game game = Game.copyOf(start);
        assertThat(game.toMove()).isEqualTo(win.side());
        assertThat(win.stones()).allMatch(stone -> start.get(stone) == win.side());
        for (int step = 0; step < win.line().size(); step++) {
            Point move = win.line().get(step);
            if (step % 2 == 0 && step / 2 < win.threats().size()) {
                win.threats().get(step / 2).forEach(threat -> checkThreat(threat, game, move, win.side()));
            }
            game.play(move);
        }
        assertThat(game.winner()).isEqualTo(win.side());
        assertThat(win.fork().size() == 2 || win.fork().get(0).shape().compareTo(Threat.Shape.FOUR) < 0)
                .isTrue();
    }

    private static void checkThreat(Threat threat, GameView before, Point point, Stone side) {
        int run = before.rules().runLength();
        assertThat(List.of(threat.point(), threat.side())).containsExactly(point, side);
        assertThat(threat.stones()).allMatch(stone -> before.get(stone) == side).isSubsetOf(lineOf(threat, before));
        if (threat.shape() == Threat.Shape.WIN) {
            assertThat(before.wouldWin(point, side)).isTrue();
            assertThat(threat.stones()).hasSize(run - 1);
            return;
        }
        GameView after = turnOf(side, before).after(point);
        if (threat.shape() == Threat.Shape.OPEN_THREE) {
            assertThat(threat.stones()).hasSize(run - 3);
            assertThat(canMakeOpenFour(threat, after)).isTrue();
        } else {
            assertThat(threat.stones()).hasSize(run - 2);
            assertThat(threat.wins())
                    .hasSize(threat.shape() == Threat.Shape.OPEN_FOUR ? 2 : 1)
                    .isSubsetOf(winsAlong(threat, after));
            assertThat(threat.shape() == Threat.Shape.OPEN_FOUR
                            || after.isLegal(threat.wins().get(0)) == (threat.shape() == Threat.Shape.FOUR))
                    .isTrue();
        }
    }

    private void checkBlock(Point move, Combination pattern) {
        GameView after = position.after(move);
        Threat first = pattern.fork().get(0);
        if (pattern.is(Motif.FOUR)) {
            assertThat(winsAlong(first, position)).contains(move);
            assertThat(winsAlong(first, after)).doesNotContain(pattern.key());
        } else if (pattern.is(Motif.OPEN_THREE)) {
            assertThat(canMakeOpenFour(first, position)).isTrue();
            assertThat(canMakeOpenFour(first, after)).isFalse();
        } else {
            assertThat(pattern.threats().stream().flatMap(List::stream))
                    .anyMatch(threat -> lineOf(threat, position).contains(move));
        }
    }

    private void checkValue(RatedMove move) {
        if (move.value() instanceof Verdict verdict) {
            Game game = Game.copyOf(position);
            move.line().forEach(game::play);
            assertThat(game.winner()).isEqualTo(verdict.winner());
            if (isSmall()) {
                Verdict exact = new Minimax(position).verdictAfter(move.move());
                assertThat(exact.winner()).isEqualTo(verdict.winner());
                assertThat(exact.moves()).isBetween(verdict.isFinal() ? verdict.moves() : 0, verdict.moves());
            }
        }
    }

    private boolean isSmall() {
        return position.rows() * position.columns() - position.stones().size() <= MINIMAX_VACANCIES;
    }

    /** Whether a stone gives the threat's stones two points to win at, which lie just outside them. */
    private static boolean canMakeOpenFour(Threat threat, GameView game) {
        Game turn = turnOf(threat.side(), game);
        return lineOf(threat, game).stream().filter(turn::isLegal).anyMatch(point -> {
            List<Point> line = lineOf(threat, game);
            List<Integer> wins = winsAlong(threat, turn.after(point)).stream()
                    .map(line::indexOf)
                    .toList();
            return wins.stream()
                    .anyMatch(end -> wins.contains(end + game.rules().runLength())
                            && line.subList(end, end + game.rules().runLength()).containsAll(threat.stones()));
        });
    }

    private static List<Point> winsAlong(Threat threat, GameView game) {
        return lineOf(threat, game).stream()
                .filter(point -> game.wouldWin(point, threat.side())
                        && game.walk(point, threat.direction(), threat.side()).length()
                                >= game.rules().runLength())
                .toList();
    }

    private static List<Point> lineOf(Threat threat, GameView game) {
        int reach = 2 * game.rules().runLength();
        return IntStream.rangeClosed(-reach, reach)
                .mapToObj(steps -> threat.point().step(threat.direction(), steps))
                .toList();
    }

    private static Game turnOf(Stone side, GameView game) {
        List<Point> black = new ArrayList<>();
        List<Point> white = new ArrayList<>();
        game.stones().forEach(stone -> (game.get(stone) == Stone.BLACK ? black : white).add(stone));
        return new Game(game.rules(), new Setup(black, white, side));
    }
}
