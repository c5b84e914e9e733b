package wellplayed.tetris.game;

import java.util.List;
import wellplayed.tetris.rules.Dice;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/** The rows that rise from below: in a dig, enough to keep ten in the well until all have come. */
final class Garbage {
    private static final int DIG_DEPTH = 10;

    private final Well well;
    private final Dice dice;
    private int toCome;
    private int inWell;
    private int lastHole = -1;

    Garbage(Setup setup, Well well) {
        this.well = well;
        this.dice = Dice.forGarbage(setup.seed());
        Goal goal = setup.mode().goal();
        this.toCome = goal.measure() == Goal.Measure.GARBAGE_ROWS ? goal.amount() : 0;
        refill();
    }

    /** Replaces the dig's rows among those that were just cleared, and returns how many there were. */
    int replace(List<Well.Row> cleared) {
        int dug = 0;
        for (Well.Row row : cleared) {
            dug += row.y() < inWell ? 1 : 0; // They lie below all other rows.
        }
        inWell -= dug;
        refill();
        return dug;
    }

    private void refill() {
        for (; inWell < DIG_DEPTH && toCome > 0; inWell++, toCome--) {
            lastHole =
                    lastHole < 0 ? dice.roll(well.cols()) : (lastHole + 1 + dice.roll(well.cols() - 1)) % well.cols();
            well.raise(lastHole);
        }
    }
}
