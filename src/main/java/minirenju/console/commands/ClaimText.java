package minirenju.console.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minirenju.analysis.RatedMove;
import minirenju.board.Notation;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.coach.Claim;
import minirenju.coach.Combination;
import minirenju.coach.Motif;
import minirenju.coach.Threat;
import minirenju.console.Phrases;
import minirenju.rules.Rules;
import minirenju.search.Estimate;
import minirenju.search.Value;
import minirenju.search.Verdict;

/**
 * The coach's {@link Claim}s in the game's own words, which count stones: Gomoku's open three is an open two on mini.
 *
 * @param mover the side whose move is being judged
 */
record ClaimText(Rules rules, Notation notation, Stone mover) {
    /** A longer run of threats is summed up, since a sentence for each would only repeat itself. */
    private static final int MOST_STEPS = 2;

    /** One unwrapped paragraph. */
    String of(List<Claim> claims) {
        List<String> sentences = new ArrayList<>();
        for (Claim claim : claims) {
            boolean contrast = claim instanceof Claim.Had had && had.win().side() != mover && !sentences.isEmpty();
            sentences.add((contrast ? "But " : "") + of(claim) + ".");
        }
        return String.join(" ", sentences);
    }

    /** One or more sentences, without the last full stop. */
    String of(Claim claim) {
        if (claim instanceof Claim.Had had) {
            Combination win = had.win();
            boolean inTwo = win.side() == mover && win.is(Motif.OPEN_THREE);
            return (inTwo ? mover + " had a win in 2: " + what(win) : had(win)) + howItWins(win);
        } else if (claim instanceof Claim.Does does) {
            return name(does.move()) + " " + deeds(does);
        } else if (claim instanceof Claim.Forced forced) {
            return name(forced.blocked().point()) + " was a forced block of " + line(forced.blocked());
        } else if (claim instanceof Claim.TooLate late) {
            return "The block came too late: " + line(late.blocked()) + " was open at both ends, and wins at "
                    + name(late.otherEnd()) + " too";
        } else if (claim instanceof Claim.Forbidden forbidden) {
            String point = name(forbidden.point());
            return forbidden
                            .cause()
                            .map(cause -> "Black's own " + name(cause) + " made " + point + " forbidden")
                            .orElse(point + " is forbidden to Black")
                    + ": a black stone there would be "
                    + article(forbidden.foul().toString());
        } else if (claim instanceof Claim.Leads leads) {
            return "With best play " + leads(leads.move())
                    + leads.other().map(other -> ", while " + leads(other)).orElse("");
        } else if (claim instanceof Claim.Outruns outruns) {
            return pattern(outruns.pattern()) + " needed no block, because " + mover + " gets there first";
        } else if (claim instanceof Claim.HoldsOut holds) {
            return mover.opponent() + " would then need " + holds.better().moves() + " good moves to win, instead of "
                    + Phrases.length(holds.played());
        } else if (claim instanceof Claim.AlreadyLost lost) {
            return "The game was already lost: " + lost.side() + " could only have put it off";
        } else if (claim instanceof Claim.FallsShort shortfall) {
            return fallsShort(shortfall.move(), shortfall.blocks());
        } else if (claim instanceof Claim.PutsOff delay) {
            return name(delay.move()) + " only puts it off: once " + mover.opponent() + " has answered, the "
                    + nameOf(delay.pattern()) + " is still there";
        }
        RatedMove faster = ((Claim.Faster) claim).move();
        return name(faster.move()) + " was faster: it " + result(faster.value());
    }

    /** Such as {@code White had an open two, 3 3 and 4 3}. */
    String had(Combination win) {
        return win.is(Motif.WASTED_FOUR)
                ? win.side().opponent() + " made a " + nameOf(win) + ", which " + name(win.key()) + " blocks"
                : win.side() + " had " + what(win);
    }

    /** Such as {@code wins in 3}, {@code draws} or {@code gives about 40%}. */
    String result(Value value) {
        if (!(value instanceof Verdict verdict)) {
            return "gives about " + percent(value);
        }
        if (verdict.equals(Verdict.DRAW)) {
            return "draws";
        }
        return (verdict.winner() == mover ? "wins in " : "loses in ") + Phrases.length(verdict);
    }

    /** What to look for, without saying where. */
    String clue(Optional<Combination> blocks, List<Threat> makes) {
        if (!makes.isEmpty() && makes.get(0).shape() == Threat.Shape.WIN) {
            return "the move that wins";
        }
        if (makes.stream().mapToInt(threat -> threat.wins().size()).sum() > 1) {
            return "a move that threatens to win in two places";
        }
        return "a move that "
                + blocks.map(blocked -> "blocks " + pattern(blocked))
                        .orElse(makes.isEmpty() ? "prepares a stronger threat" : "makes " + shapes(makes));
    }

    String name(Point point) {
        return notation.name(point, rules.rows());
    }

    private String what(Combination win) {
        String key = name(win.key());
        if (win.motif().isEmpty()) {
            return "a forced win, starting at " + key;
        }
        return switch (win.motif().get()) {
            case FOUR, OPEN_THREE -> article(nameOf(win)) + ", " + names(win.stones());
            case DOUBLE_THREAT, HIDDEN_THREAT, WASTED_FOUR -> article(nameOf(win)) + " at " + key;
            case CHAIN -> article(nameOf(win)) + ", starting at " + key;
            case FORBIDDEN_BLOCK -> "a four to make at " + key + ", with a forbidden block";
        };
    }

    /** Goes on from {@link #had}, and refers to the numbers of the diagram. */
    private String howItWins(Combination win) {
        if (win.motif().isEmpty()) {
            return ". It is a long one, with no simple pattern";
        }
        Threat first = win.fork().get(0);
        return switch (win.motif().get()) {
            case FOUR -> ". One more stone, at " + name(win.key()) + ", wins";
            case OPEN_THREE ->
                ", with room at both ends. One more stone, at " + name(win.key()) + ", makes " + shapes(win.fork())
                        + ", and only one of its ends, " + names(first.wins()) + ", can be blocked";
            case FORBIDDEN_BLOCK -> ". Its other stones are " + names(first.stones());
            case DOUBLE_THREAT -> ". A stone there " + makes(win.fork()) + ". One move cannot block both";
            case CHAIN, HIDDEN_THREAT -> ", and plays the odd numbers on the board. " + steps(win);
            case WASTED_FOUR -> ". That stone gives " + win.side() + " a forced win";
        };
    }

    private String steps(Combination win) {
        List<List<Threat>> leadUp = win.threats().subList(0, win.threats().size() - 1);
        String fork = "Stone " + win.numbered().size() + " " + makes(win.fork())
                + (win.fork().size() > 1 ? ", and one move cannot block both" : ", which cannot be stopped");
        if (leadUp.size() > MOST_STEPS && leadUp.stream().skip(1).noneMatch(List::isEmpty)) {
            return (leadUp.get(0).isEmpty() ? "Stone 1 threatens nothing yet. After it, each" : "Each")
                    + " is a threat that must be blocked. " + fork;
        }
        List<String> steps = new ArrayList<>();
        for (List<Threat> made : leadUp) {
            String deed = !made.isEmpty()
                    ? "makes " + shapes(made) + ", which must be blocked"
                    : steps.isEmpty() ? "threatens nothing yet" : "is a forced block";
            steps.add("Stone " + (2 * steps.size() + 1) + " " + deed + ". ");
        }
        return String.join("", steps) + fork;
    }

    private String deeds(Claim.Does does) {
        List<String> deeds = new ArrayList<>();
        does.blocks().ifPresent(blocked -> deeds.add("blocks " + pattern(blocked) + place(blocked)));
        if (!does.makes().isEmpty()) {
            deeds.add(makes(does.makes()));
        }
        return String.join(", and ", deeds);
    }

    private String leads(RatedMove move) {
        return name(move.move()) + " "
                + (move.value() instanceof Verdict
                        ? result(move.value())
                        : "gives " + mover + " a chance of about " + percent(move.value()));
    }

    private String percent(Value value) {
        return new Estimate(mover, value.shareOf(mover)).percent() + "%";
    }

    private String fallsShort(RatedMove move, Optional<Combination> blocks) {
        List<Point> line = move.line();
        return name(move.move()) + " "
                + blocks.map(blocked -> "blocks " + pattern(blocked) + ", but ").orElse("")
                + (move.value().shareOf(mover) == 0 ? "" : "only ") + result(move.value())
                + (line.size() > 1 ? ": " + mover.opponent() + " answers " + name(line.get(1)) : "");
    }

    private String makes(List<Threat> threats) {
        Threat first = threats.get(0);
        if (first.stones().isEmpty()) {
            return "threatens to win at " + names(first.wins());
        }
        String made = "makes " + article(shape(first)) + " with " + names(first.stones());
        if (threats.size() == 1) {
            return made;
        }
        Threat second = threats.get(1);
        return made + ", and " + (second.shape() == first.shape() ? "another" : article(shape(second))) + " with "
                + names(second.stones());
    }

    private String shapes(List<Threat> threats) {
        String first = shape(threats.get(0));
        if (threats.size() == 1) {
            return article(first);
        }
        String second = shape(threats.get(1));
        return second.equals(first)
                ? "two " + first + (first.endsWith("x") ? "es" : "s") + " at once"
                : article(first) + " and " + article(second) + " at once";
    }

    private String shape(Threat threat) {
        String line = Motif.lineOf(rules.runLength() - (threat.shape() == Threat.Shape.OPEN_THREE ? 2 : 1));
        return switch (threat.shape()) {
            case WIN -> "winning line";
            case OPEN_FOUR, OPEN_THREE -> "open " + line;
            case UNBLOCKABLE_FOUR, FOUR -> line;
        };
    }

    /** The stones that one more would make a win of, such as {@code Black's three at 3 4, 4 4 and 5 4}. */
    private String line(Threat win) {
        return win.side() + "'s " + Motif.FOUR.nameIn(rules) + " at " + names(win.stones());
    }

    /** Such as {@code White's open two}. */
    private String pattern(Combination win) {
        return win.side() + "'s " + (win.is(Motif.FORBIDDEN_BLOCK) ? "four in the making" : nameOf(win));
    }

    private String place(Combination win) {
        return win.is(Motif.FOUR) || win.is(Motif.OPEN_THREE) ? " at " + names(win.stones()) : "";
    }

    private String nameOf(Combination win) {
        return win.motif().orElseThrow().nameIn(rules);
    }

    static String article(String name) {
        return (name.startsWith("o") || name.startsWith("e") ? "an " : "a ") + name;
    }

    private String names(List<Point> points) {
        int last = points.size() - 1;
        String start = last > 0 ? notation.names(points.subList(0, last), rules.rows()) + " and " : "";
        return start + name(points.get(last));
    }
}
