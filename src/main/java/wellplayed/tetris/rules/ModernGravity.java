package wellplayed.tetris.rules;

import java.util.function.BooleanSupplier;

/** Gravity in fractions of a row, and a lock delay that shifts and turns can renew only so often. */
final class ModernGravity implements Gravity {
    private static final int[] SPEEDS = {
        1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743, 256187,
        433425, 749597, 1310720, 1310720
    };

    static final int LEVELS = SPEEDS.length;

    private static final int LOCK_STEPS = 30;
    private static final int RENEWALS = 15;

    /** The part of a row that is owed. Within a step it may be negative, since the falls come before the tick. */
    private long fraction;

    private int stepsAtRest;
    private int renewalsLeft;
    private int lowest;

    @Override
    public void restart(int y) {
        fraction = 0;
        reach(y);
    }

    @Override
    public boolean isDue(int level, BooleanSupplier resting) {
        return fraction + speed(level) >= ROW && !resting.getAsBoolean();
    }

    @Override
    public void fell() {
        fraction -= ROW;
    }

    @Override
    public void moved(int y, boolean steered) {
        if (y < lowest) {
            reach(y);
        } else if (steered && stepsAtRest > 0 && renewalsLeft > 0) {
            stepsAtRest = 0;
            renewalsLeft--;
        }
    }

    private void reach(int y) {
        lowest = y;
        stepsAtRest = 0;
        renewalsLeft = RENEWALS;
    }

    @Override
    public boolean tick(int level, BooleanSupplier resting) {
        if (!resting.getAsBoolean()) {
            fraction = Math.max(0, fraction + speed(level));
            return false;
        }
        fraction = 0;
        return ++stepsAtRest >= LOCK_STEPS;
    }

    @Override
    public int speed(int level) {
        return SPEEDS[Math.min(level, LEVELS) - 1];
    }
}
