package minirenju.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.game.GameView;
import minirenju.game.IllegalMoveException;
import minirenju.game.Outcome;
import minirenju.game.Setup;
import minirenju.record.Source.Token;
import minirenju.record.sgf.SgfValues;
import minirenju.rules.Foul;
import minirenju.rules.Rules;
import minirenju.rules.Variant;
import org.jspecify.annotations.Nullable;

/** Builds a record from any format, while the referee checks each move of its main line. */
public final class Replay {
    private final Request request;
    private final StatedRules stated;
    private final boolean rulesAreGuessed;
    private final boolean isCaro;
    private final List<String> notes = new ArrayList<>();
    private final Node root = new Node(null, null);
    private Node start = root;
    private Node last = root;
    private Game game;

    /** A forbidden move loses the game, so a record may end with one. This says why the latest move is forbidden. */
    private @Nullable String foul;

    /** Some records end in a pass, as a way to offer a draw. Nothing may follow it. */
    private @Nullable Token pass;

    public Replay(StatedRules stated, Request request) throws RecordException {
        this.request = request;
        this.stated = stated;
        Rules chosen = request.rules();
        game = new Game(chosen != null ? chosen : stated.toRules());
        rulesAreGuessed = chosen == null && !stated.isKnown();
        isCaro = chosen == null && stated.isCaro();
        if (rulesAreGuessed && !stated.name().isEmpty()) {
            note("The file's rules, \"" + Source.excerpt(stated.name()) + "\", are not known here.");
        }
    }

    /** The game so far, which must be able to go on. If it goes on past an overline, that cannot have been a win. */
    public GameView beforeNextMove() throws RecordException {
        if (foul != null) {
            throw new RecordException(foul + ", yet the game goes on");
        }
        if (pass != null) {
            throw refuseMove(pass, "is a pass, which these rules do not have");
        }
        if (rulesAreGuessed && isWonByOverline()) {
            List<Point> moves = game.moves();
            game = new Game(exactlyFive(), game.setup());
            moves.forEach(game::play);
        }
        if (isCaro && game.isOver()) {
            throw refuseCaro();
        }
        return game;
    }

    /** Starts the game from a position, which the properties of the nodes down to this one give. */
    public void setUp(Setup setup, Node node) throws RecordException {
        start = node;
        try {
            game = new Game(game.rules(), setup);
        } catch (IllegalMoveException refusal) {
            try {
                // Where the rules are a guess, six in a row shows that only exactly five wins.
                game = new Game(rulesAreGuessed ? exactlyFive() : game.rules(), setup);
            } catch (IllegalMoveException stillRefused) {
                throw new RecordException("its stones cannot be set up: " + stillRefused.getMessage());
            }
        }
    }

    /** Checks the next move of the main line, and adds no node. */
    public void play(Stone side, Point point, Token token) throws RecordException {
        beforeNextMove();
        if (game.isOver()) {
            throw refuseMove(token, "comes after the end of the game (" + game.rules() + ")");
        }
        if (side != game.toMove()) {
            throw refuseMove(
                    token,
                    game.moves().isEmpty()
                            ? "is " + side + "'s, but " + game.toMove() + " moves first"
                            : "is a second move in a row by " + side);
        }
        if (!game.contains(point)) {
            throw refuseMove(token, "is off the " + game.rows() + "x" + game.columns() + " board");
        }
        if (!game.isVacant(point)) {
            throw refuseMove(token, "is on a taken point");
        }
        Optional<Foul> reason = game.foulAt(point);
        if (reason.isPresent()) {
            foul = describeMove(token) + " is forbidden for Black (" + reason.get() + ")";
        } else {
            game.play(point);
        }
    }

    /** Checks a move and adds it to the main line, as the formats without variations do. */
    public Node add(Stone side, Point point, Token token) throws RecordException {
        play(side, point, token);
        last = last.add(new Step.Move(side, point));
        return last;
    }

    public void addPass(Token token) {
        Stone side = last.properties().containsKey(SgfValues.letter(toMove())) ? toMove().opponent() : toMove();
        pass(token);
        last = last.add(new Step.Unplayable());
        last.setProperty(SgfValues.letter(side), List.of(""));
    }

    public RecordException refuseMove(Token token, String predicate) {
        return new RecordException(describeMove(token) + " " + predicate);
    }

    public void pass(Token token) {
        pass = pass == null ? token : pass;
    }

    public Node root() {
        return root;
    }

    /** The node that {@link #add} made last, or the root. */
    public Node last() {
        return last;
    }

    public Rules rules() {
        return game.rules();
    }

    public Stone toMove() {
        return game.toMove();
    }

    public void note(String sentence) {
        if (!notes.contains(sentence)) {
            notes.add(sentence);
        }
    }

    /** The record, once all its nodes are there. Only a file's one game with no text around it is the whole file. */
    public LoadedGame finish(int gamesInFile, boolean hasOtherText) throws RecordException {
        if (isCaro && isWonByBlockedRun()) {
            throw refuseCaro();
        }
        if (pass != null) {
            notes.add(0, "The record ends in a pass, which was left out.");
        }
        if (foul != null) {
            notes.add(0, "The record's last move was left out: " + foul + ".");
        }
        if (gamesInFile > 1) {
            notes.add(0, "This is game " + request.number() + " of " + gamesInFile + " in the file.");
        }
        keepNameOfRules();
        GameRecord record = new GameRecord(game.rules(), game.setup(), start);
        return new LoadedGame(record, List.copyOf(notes), gamesInFile == 1 && !hasOtherText);
    }

    /** The file's own name, such as {@code Soosyrv-8}, stays. It is set aside if it would not load as these rules. */
    private void keepNameOfRules() {
        if (!stated.name().equals(StatedRules.nameOf(game.rules()))) {
            root.setText(stated.means(game.rules()) ? "RU" : "FORMERRU", stated.name());
        }
    }

    private Rules exactlyFive() {
        return new Rules(game.rows(), game.columns(), game.rules().runLength(), Variant.STANDARD);
    }

    private String describeMove(Token token) {
        return "move " + (game.moves().size() + 1) + ", " + token + ",";
    }

    private RecordException refuseCaro() {
        return new RecordException("it is a game of Caro, where a blocked five does not win. To see its stones, add"
                + " a GAME that needs more, such as " + game.rows() + "," + game.columns() + ",9");
    }

    private boolean isWonByBlockedRun() {
        return game.outcome().orElse(null) instanceof Outcome.Win win
                && game.get(win.run().first().step(win.run().direction(), -1)) != Stone.EMPTY
                && game.get(win.run().last().step(win.run().direction(), 1)) != Stone.EMPTY;
    }

    private boolean isWonByOverline() {
        return game.outcome().orElse(null) instanceof Outcome.Win win
                && win.run().length() > game.rules().runLength();
    }
}
