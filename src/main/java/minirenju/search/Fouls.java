package minirenju.search;

import static minirenju.search.Position.BLACK;

/** Black's forbidden moves in Renju, read from the shapes. Trial stones are taken off the lines again. */
final class Fouls {
    private Fouls() {}

    /** Whether Black may not play on the empty cell, where a stone would make these shapes. */
    static boolean isFoul(Lines lines, int cell, int shapes) {
        int threat = ThreatLevel.of(shapes, true);
        if (threat < ThreatLevel.DOUBLE_THREE || threat == ThreatLevel.WIN) {
            return threat == ThreatLevel.FOUL;
        }
        return Shape.count(shapes, Shape.OPEN_THREE, Shape.WIDE_THREE) > 1 && realThrees(lines, cell, shapes) > 1;
    }

    private static int realThrees(Lines lines, int cell, int shapes) {
        int threes = 0;
        lines.toggle(cell, BLACK);
        for (int direction = 0; direction < Shape.DIRECTIONS; direction++) {
            int shape = Shape.along(direction, shapes);
            if ((shape == Shape.OPEN_THREE || shape == Shape.WIDE_THREE) && isRealThree(lines, cell, direction)) {
                threes++;
            }
        }
        lines.toggle(cell, BLACK);
        return threes;
    }

    /** Whether Black can legally make an open four on the first empty point to either side of the stone. */
    private static boolean isRealThree(Lines lines, int stone, int direction) {
        int vacancies = Lines.vacancies(lines.line(stone, direction));
        int place = lines.place(stone, direction);
        int ahead = Integer.numberOfTrailingZeros(vacancies >>> place);
        int behind = Integer.numberOfLeadingZeros(vacancies << (Integer.SIZE - 1 - place));
        return makesOpenFour(lines, stone + ahead * lines.step(direction), direction)
                || makesOpenFour(lines, stone - behind * lines.step(direction), direction);
    }

    private static boolean makesOpenFour(Lines lines, int cell, int direction) {
        int shapes = lines.shapes(cell, BLACK);
        return Shape.along(direction, shapes) == Shape.OPEN_FOUR
                && ThreatLevel.of(shapes, true) != ThreatLevel.WIN
                && !isFoul(lines, cell, shapes);
    }
}
