package wellplayed.tetris.rules;

import java.util.function.BooleanSupplier;

/** Classic gravity: the brick falls one row every fixed number of steps. It has no lock delay. */
final class ClassicGravity implements Gravity {
    private static final int[] STEPS_PER_ROW = {30, 24, 19, 15, 12, 9, 7, 5, 4, 3};

    static final int LEVELS = STEPS_PER_ROW.length;

    private int stepsWaited;
    private boolean fellInThisStep;

    @Override
    public void restart(int y) {
        stepsWaited = 0;
    }

    @Override
    public boolean isDue(int level, BooleanSupplier resting) {
        return !fellInThisStep && stepsWaited + 1 >= STEPS_PER_ROW[level - 1];
    }

    @Override
    public void fell() {
        fellInThisStep = true;
    }

    @Override
    public boolean tick(int level, BooleanSupplier resting) {
        stepsWaited = fellInThisStep ? 0 : stepsWaited + 1;
        fellInThisStep = false;
        return false;
    }

    @Override
    public Gravity copy() {
        ClassicGravity copy = new ClassicGravity();
        copy.stepsWaited = stepsWaited;
        copy.fellInThisStep = fellInThisStep;
        return copy;
    }

    @Override
    public int speed(int level) {
        return ROW / STEPS_PER_ROW[level - 1];
    }
}
