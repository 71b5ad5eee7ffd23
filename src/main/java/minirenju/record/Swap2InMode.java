package minirenju.record;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Release 1.2.0 wrote the choices of swap2 at the root, as in {@code MODE[swap2 two White]}. Now they are steps. */
final class Swap2InMode {
    private static final Pattern CHOICES = Pattern.compile("swap2(?<two> two)?(?: (?<colour>Black|White))?");
    private static final int FIRST_STONES = 3;
    private static final int ALL_STONES = 5;

    private Swap2InMode() {}

    /** A record with too few moves for its choices stays as it is, and is an ordinary game. */
    static void turnIntoSteps(GameRecord record) {
        Matcher choices = CHOICES.matcher(record.fact("MODE"));
        if (record.isSwap2() || !choices.matches()) {
            return;
        }
        List<Node> moves = GameRecord.movesAmong(record.mainLine());
        boolean twoMore = choices.group("two") != null;
        String colour = choices.group("colour");
        int stonesAtLastChoice = twoMore && colour != null ? ALL_STONES : FIRST_STONES;
        if (moves.size() < stonesAtLastChoice) {
            return;
        }
        if (twoMore) {
            moves.get(FIRST_STONES - 1).insert(Step.Choice.TWO);
        }
        if (colour != null) {
            moves.get(stonesAtLastChoice - 1).insert(Step.Choice.valueOf(colour.toUpperCase(Locale.ROOT)));
        }
        record.setSwap2(true);
    }
}
