package minirenju.record;

import java.util.List;
import minirenju.board.Point;
import minirenju.board.Stone;
import minirenju.game.Game;
import minirenju.record.sgf.SgfWriter;
import org.jspecify.annotations.Nullable;

/** Converts for callers that hold a game and no record. */
public final class OldRecords {
    private OldRecords() {}

    public static String sgf(Game game, Credits credits, String application) {
        GameRecord record = of(game, credits, null);
        record.root().setText("AP", application);
        return SgfWriter.write(record);
    }

    static GameRecord of(Game game, Credits credits, @Nullable Annotations notes) {
        GameRecord record = GameRecord.of(Game.copyOf(game));
        record.setName(Stone.BLACK, credits.black());
        record.setName(Stone.WHITE, credits.white());
        record.setFact("MODE", credits.mode());
        record.setOpeningLength(credits.openingStones());
        Credits.Forfeit lost = credits.forfeit();
        if (lost != null) {
            record.setResult(
                    lost.isResignation()
                            ? new Result(lost.loser().opponent(), Result.By.RESIGNATION)
                            : Result.forfeitBy(lost.loser(), lost.reason()));
        }
        if (notes != null) {
            List<Node> main = record.mainLine();
            Node end = record.end();
            notes.comments().forEach((index, text) -> main.get(index).setComment(text));
            for (List<Point> line : notes.variationsBeside(game.moves())) {
                Node node = record.start();
                for (int i = 0; i < line.size(); i++) {
                    Step move = new Step.Move(game.moverOf(i), line.get(i));
                    Node parent = node;
                    node = node.children().stream()
                            .filter(child -> move.equals(child.step()))
                            .findFirst()
                            .orElseGet(() -> parent.add(move));
                }
            }
            end.endLineHere();
        }
        return record;
    }

    static String mode(GameRecord record) {
        StringBuilder mode = new StringBuilder(record.fact("MODE"));
        for (Node node : record.mainLine()) {
            if (node.step() instanceof Step.Choice choice) {
                mode.append(choice == Step.Choice.TWO ? " two" : choice == Step.Choice.BLACK ? " Black" : " White");
            }
        }
        return mode.toString();
    }

    static Credits credits(GameRecord record) {
        Credits credits = new Credits(record.name(Stone.BLACK), record.name(Stone.WHITE), record.openingLength());
        Result result = record.game().isOver() ? null : record.statedResult().orElse(null);
        if (result != null && result.by() == Result.By.RESIGNATION) {
            return credits.resignedBy(result.winner().opponent());
        }
        return result != null && result.by() == Result.By.FORFEIT
                ? credits.forfeitedBy(result.winner().opponent(), result.reason())
                : credits;
    }
}
