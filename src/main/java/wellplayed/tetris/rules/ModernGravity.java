package wellplayed.tetris.rules;

import java.util.function.BooleanSupplier;

/** Modern gravity: fractions of a row per step, and a lock delay that shifts and rotations reset up to 15 times. */
final class ModernGravity implements Gravity {
    /** The speed at each level, in 1/65536 of a row per step. */
    private static final int[] SPEEDS = {
        1093, 1378, 1769, 2311, 3076, 4169, 5759, 8107, 11635, 17027, 25416, 38709, 60169, 95484, 154743, 256187,
        433425, 749597, 1310720, 1310720
    };

    static final int LEVELS = SPEEDS.length;

    private static final int LOCK_DELAY_STEPS = 30;
    private static final int MAX_LOCK_RESETS = 15;

    /** The distance still to fall, in the unit of speed. It may be negative between a step's falls and its tick. */
    private long fraction;

    private int stepsAtRest;
    private int resetsLeft;
    private int lowestY;

    @Override
    public void restart(int y) {
        fraction = 0;
        reachLowest(y);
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
        if (y < lowestY) {
            reachLowest(y);
        } else if (steered && stepsAtRest > 0 && resetsLeft > 0) {
            stepsAtRest = 0;
            resetsLeft--;
        }
    }

    private void reachLowest(int y) {
        lowestY = y;
        stepsAtRest = 0;
        resetsLeft = MAX_LOCK_RESETS;
    }

    @Override
    public boolean tick(int level, BooleanSupplier resting) {
        if (!resting.getAsBoolean()) {
            fraction = Math.max(0, fraction + speed(level));
            return false;
        }
        fraction = 0;
        return ++stepsAtRest >= LOCK_DELAY_STEPS;
    }

    @Override
    public Gravity copy() {
        ModernGravity copy = new ModernGravity();
        copy.fraction = fraction;
        copy.stepsAtRest = stepsAtRest;
        copy.resetsLeft = resetsLeft;
        copy.lowestY = lowestY;
        return copy;
    }

    @Override
    public int speed(int level) {
        return SPEEDS[Math.min(level, LEVELS) - 1];
    }
}
