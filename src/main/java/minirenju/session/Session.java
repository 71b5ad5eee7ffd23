package minirenju.session;

import java.nio.file.Path;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.Setup;
import minirenju.player.Roster;
import minirenju.record.Cursor;
import minirenju.record.GameRecord;
import minirenju.record.kept.KeptGame;
import minirenju.record.kept.KeptGames;
import minirenju.rules.Rules;
import org.jspecify.annotations.Nullable;

/** One run of the program: the game in hand, the ways to replace it, and what lasts from one game to the next. */
public final class Session implements AutoCloseable {
    private final Seats seats;
    private final Learner learner;
    private final Keeper keeper;
    private GameInHand inHand;

    /** Without a state folder nothing is kept, as in a script. */
    public Session(Rules rules, Roster roster, @Nullable Path stateFolder) {
        seats = new Seats(roster);
        learner = new Learner(stateFolder);
        keeper = new Keeper(stateFolder);
        inHand = new GameInHand(
                new Cursor(new GameRecord(rules, Setup.NONE)), Origin.NEW, Mode.ORDINARY, seats, learner);
    }

    public GameInHand inHand() {
        return inHand;
    }

    public Roster roster() {
        return seats.roster();
    }

    public Learner learner() {
        return learner;
    }

    public Keeper keeper() {
        return keeper;
    }

    /** Starts a game from this position, whose moves nobody chose. */
    public void begin(GameView start, Mode mode, Players players) {
        replace(openingRecord(start), Origin.NEW, mode, players);
    }

    /** Sets a position to be solved. The players wait in their seats until it is given up. */
    public void beginExercise(GameView start, Mode mode) {
        replace(openingRecord(start), Origin.EXERCISE, mode, seats.assigned());
    }

    public void beginSwap2(Rules rules, Players players) {
        GameRecord record = new GameRecord(rules, Setup.NONE);
        record.setSwap2(true);
        replace(record, Origin.NEW, Mode.ORDINARY, players);
    }

    /** Opens a record at the end of its main line, with people on both sides. */
    public void load(GameRecord record) {
        replace(record, Origin.FILE, Mode.ORDINARY, Players.PEOPLE);
    }

    /** Counts the game in hand and starts it again, with the sides swapped. */
    public void rematch() {
        Series series = inHand.series;
        Players players = series.startRematch(seats.assigned());
        Line last = inHand.mainLine();
        if (inHand.isSwap2()) {
            beginSwap2(last.game().rules(), players);
        } else {
            begin(Game.copyOf(last.game(), last.openingLength()), Mode.ORDINARY, players);
        }
        inHand.series = series;
    }

    /** Goes on with a game that the keeper has just handed out, with these players on its two sides. */
    public void reopen(KeptGame kept, Players players) {
        Cursor cursor = Keeper.cursorOf(kept, players);
        open(cursor, kept.isFromFile() ? Origin.FILE : Origin.KEPT, Keeper.modeOf(kept, players), players);
        inHand.takeUp(Keeper.hadHelp(kept));
    }

    /** Stores the game in hand, if it is worth keeping and has changed. */
    public void keep() {
        keeper.keep(inHand);
    }

    @Override
    public void close() {
        seats.keepOnly(Players.PEOPLE);
        keeper.games().ifPresent(KeptGames::close);
        // This gives any change that could not be written a last try.
        learner.progress().read();
    }

    private static GameRecord openingRecord(GameView start) {
        GameRecord record = GameRecord.of(start);
        record.setOpeningLength(start.moves().size());
        return record;
    }

    private void replace(GameRecord record, Origin origin, Mode mode, Players players) {
        keeper.games().ifPresent(KeptGames::leave);
        Cursor cursor = new Cursor(record);
        cursor.goToMove(Integer.MAX_VALUE);
        open(cursor, origin, mode, players);
    }

    private void open(Cursor cursor, Origin origin, Mode mode, Players players) {
        // Each game gets new instances of its players.
        seats.keepOnly(Players.PEOPLE);
        seats.assign(Swap2Opening.at(cursor).swapsSides() ? players.swapped() : players);
        inHand = new GameInHand(cursor, origin, mode, seats, learner);
        learner.newGame(origin, cursor.game().rules());
    }
}
