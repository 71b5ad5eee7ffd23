package minirenju.session;

import java.util.List;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.GameView;
import minirenju.player.Seat;
import minirenju.player.Turn;
import minirenju.record.Cursor;
import minirenju.record.GameRecord;
import minirenju.record.Step;

/** One record and a cursor in it, as people play and study it. Every change to the game goes through here. */
public final class GameInHand {
    final Cursor cursor;
    Series series = new Series();
    boolean hadHelp;

    /** Whether a person has moved or commented in it, other than to solve an exercise. */
    boolean isWorthKeeping;

    private final Origin origin;
    private final Seats seats;
    private final Learner learner;
    private Mode mode;

    /** Who played the main line. Once that is over, a change of seats no longer reaches here. */
    private Players playedBy;

    /** Whether the person is looking back or trying a variation. Then the main line stays, and nothing counts. */
    private boolean isStudying;

    /** Whether the person has changed places with the computer, so as to have the move while studying. */
    private boolean hasBorrowedSide;

    GameInHand(Cursor cursor, Origin origin, Mode mode, Seats seats, Learner learner) {
        this.cursor = cursor;
        this.origin = origin;
        this.mode = mode;
        this.seats = seats;
        this.learner = learner;
        playedBy = players();
    }

    /** Takes up a kept game. One that is over stays as it was played. */
    void takeUp(boolean withHelp) {
        isWorthKeeping = true;
        hadHelp = withHelp;
        isStudying = inVariation() || played().hasEnded();
        if (isStudying) {
            givePersonTheMove();
        }
    }

    /** The game on the board. */
    public GameView game() {
        return cursor.game();
    }

    public Origin origin() {
        return origin;
    }

    /** The main line's mode. It has no say while the person is studying. */
    public Mode mode() {
        return mode;
    }

    public Series series() {
        return series;
    }

    public boolean hadHelp() {
        return hadHelp;
    }

    public boolean isSwap2() {
        return cursor.isSwap2();
    }

    public Swap2Opening swap2() {
        return Swap2Opening.at(cursor);
    }

    /** Who is seated on each side. */
    public Players players() {
        return hasChangedPlaces() ? seats.assigned().swapped() : seats.assigned();
    }

    /** Who will be seated in a new game. */
    public Players nextPlayers() {
        return seats.assigned();
    }

    /** The seat of whoever is to act, which in a swap2 opening need not be the colour of the next stone. */
    public Stone seatToAct() {
        return swap2().isUndecided() ? swap2().seatToAct() : game().toMove();
    }

    public boolean isComputersTurn() {
        return !game().isOver() && mode.players(players()).isComputer(seatToAct());
    }

    public boolean isStudying() {
        return isStudying;
    }

    public boolean inVariation() {
        return !cursor.isOnMainLine();
    }

    /** The whole main line, with any moves that were taken back and can be redone. */
    public Line mainLine() {
        return Line.of(cursor, cursor.record().mainLine(), playedBy);
    }

    /** The game as it was played or loaded, whatever has been looked at or tried since. */
    public Line played() {
        return isStudying ? mainLine() : Line.of(cursor, cursor.path(), playedBy);
    }

    /** The line that the board is part of: a variation up to here, or else the game as it was played. */
    public Line line() {
        return inVariation() ? Line.of(cursor, cursor.path(), players()) : played();
    }

    /** The steps that start a variation here. */
    public List<Step> variations() {
        return cursor.variations();
    }

    public String comment() {
        return cursor.record().commentAt(cursor.node());
    }

    public void addComment(String text) {
        cursor.addComment(text);
        isWorthKeeping = true;
    }

    /** The name that the record gives this side's player, or an empty text. */
    public String nameOf(Stone side) {
        return cursor.record().name(side);
    }

    /** A copy of the whole record. If that names nobody and the computer played, the copy names the players. */
    public GameRecord copyOfRecord() {
        GameRecord copy = cursor.recordToSave();
        if (playedBy.hasComputer() && (nameOf(Stone.BLACK) + nameOf(Stone.WHITE)).isEmpty()) {
            copy.setName(Stone.BLACK, playedBy.black());
            copy.setName(Stone.WHITE, playedBy.white());
        }
        return copy;
    }

    /** A person's move. If the game or the mode refuses it, with an exception, nothing has changed. */
    public void play(Point move) {
        if (game().isLegal(move) && (swap2().isChoiceDue() || !mode.accepts(game(), move))) {
            throw new NotAccepted();
        }
        take(new Step.Move(game().toMove(), move), true);
    }

    /** Makes the swap2 choice that is due. */
    public void choose(Step.Choice choice) {
        take(choice, true);
    }

    public void resign() {
        giveUpExercise();
        take(new Step.Resignation(game().toMove()), true);
    }

    /** A step that a person asks this player to take for them. */
    public Step playFor(Seat helper, Turn turn) {
        Step step = seats.choose(helper, game(), swap2(), turn);
        giveUpExercise();
        helped();
        take(step, true);
        return step;
    }

    /** Takes the computer's turn. A player that fails leaves the game as it was. */
    public Step reply(Turn turn) {
        Step step = mode.reply(game())
                .<Step>map(move -> new Step.Move(game().toMove(), move))
                .orElseGet(() -> seats.choose(seats.of(seatToAct(), players()), game(), swap2(), turn));
        take(step, false);
        return step;
    }

    /** An opening that was dealt stays. So does what the computer played first, which it would only play again. */
    public boolean canUndo() {
        int floor = origin == Origin.FILE || origin == Origin.KEPT
                ? 0
                : cursor.path().indexOf(cursor.record().endOfOpening()) + 1;
        Stone firstSeat = swap2().swapsSides() ? Stone.WHITE : game().moverOf(floor);
        if (mode.players(players()).isComputer(firstSeat)) {
            floor += isSwap2() ? Swap2Opening.FIRST_STONES : 1;
        }
        return cursor.path().size() > floor || game().isResigned();
    }

    /** Takes back the last step, of which there must be one. A game whose ending is taken back counts no more. */
    public Step undo() {
        if (game().isOver() && !isStudying && origin != Origin.EXERCISE) {
            mode = Mode.ORDINARY;
        }
        helped();
        Step step = cursor.back(!isStudying);
        followSeats();
        return step;
    }

    public boolean canRedo() {
        return cursor.next().isPresent();
    }

    /** Takes the next step of the line that the cursor was last on, of which there must be one. */
    public Step redo() {
        Step step = cursor.redo();
        afterStep();
        return step;
    }

    /** Shows the main line after so many moves, and gives the person the side to move. */
    public void goTo(int moves) {
        giveUpExercise();
        helped();
        cursor.goToMove(moves);
        // A game that ended on the board or in its file stays as it is, even if the person now takes moves back.
        isStudying = canRedo() || (game().isOver() && !game().isResigned()) || hasEndedInFile();
        givePersonTheMove();
        followSeats();
    }

    /** The person has had advice, or has taken a move back. */
    public void helped() {
        hadHelp = true;
    }

    /** Seats players that are known to play by these rules. Against another opponent, a game counts for nothing. */
    public void seat(Players players) {
        if (origin == Origin.EXERCISE || !(players.equals(players()) || played().hasEnded())) {
            mode = Mode.ORDINARY;
        }
        // Replacing one computer player by another keeps the colours as they are.
        hasBorrowedSide &= players.onlyComputer() == players().onlyComputer();
        seats.assign(hasChangedPlaces() ? players.swapped() : players);
        learner.forgetAskedLevel();
        followSeats();
    }

    /** Who is seated on each side, but for any side that the person has borrowed. */
    Players ownSeats() {
        return hasBorrowedSide ? players().swapped() : players();
    }

    private void take(Step step, boolean byAPerson) {
        boolean isOwn = byAPerson && (origin != Origin.EXERCISE || mode == Mode.ORDINARY);
        cursor.play(step, isOwn, !isStudying);
        if (isOwn) {
            isWorthKeeping = true;
            learner.forgetAskedLevel();
        }
        afterStep();
    }

    private void afterStep() {
        isStudying |= inVariation();
        if (!isStudying) {
            mode.afterStep(game(), hadHelp).ifPresent(learner.progress()::update);
        }
        if (!isStudying && game().isOver()) {
            series.ended(hasChangedPlaces() ? game().winner().opponent() : game().winner(), seats.assigned());
        }
        // Whoever plays an unfinished main line out to its end, in their own seat, is back in the game itself.
        isStudying = isStudying
                && (hasBorrowedSide || game().isOver() || inVariation() || cursor.lineGoesOn() || hasEndedInFile());
        followSeats();
    }

    private boolean hasEndedInFile() {
        return cursor.resultInFile().isPresent();
    }

    private void givePersonTheMove() {
        // Whose turn it is must be asked of the seats as they really are.
        hasBorrowedSide = false;
        hasBorrowedSide = isComputersTurn();
    }

    private void followSeats() {
        seats.keepOnly(players());
        if (!isStudying && !game().isOver()) {
            playedBy = players();
        }
    }

    private boolean hasChangedPlaces() {
        return swap2().swapsSides() != hasBorrowedSide;
    }

    private void giveUpExercise() {
        if (origin == Origin.EXERCISE) {
            mode = Mode.ORDINARY;
        }
    }
}
