package minirenju.search.engine;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A game of {@link SelfPlay}. As text it is a line of cells, where a move that was searched has its score after a
 * colon. The others were forced, or were picked by chance.
 */
record ScoredGame(List<Move> moves) {
    record Move(int cell, int score) {
        boolean wasSearched() {
            return score != Score.NONE;
        }
    }

    /** @throws NumberFormatException if the line is not a game */
    static ScoredGame parse(String line) {
        return new ScoredGame(
                Stream.of(line.strip().split(" +")).map(ScoredGame::parseMove).toList());
    }

    String format() {
        StringJoiner line = new StringJoiner(" ");
        moves.forEach(move -> line.add(move.cell() + (move.wasSearched() ? ":" + move.score() : "")));
        return line.toString();
    }

    private static Move parseMove(String word) {
        String[] parts = word.split(":", 2);
        return new Move(Integer.parseInt(parts[0]), parts.length > 1 ? Integer.parseInt(parts[1]) : Score.NONE);
    }
}
