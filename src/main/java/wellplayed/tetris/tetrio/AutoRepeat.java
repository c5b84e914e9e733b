package wellplayed.tetris.tetrio;

import wellplayed.tetris.rules.Setup;

/** The left and right keys in TETR.IO. A key that is held charges for the DAS, and then repeats at the ARR. */
final class AutoRepeat {
    private final Handling handling;
    private final Side left = new Side(-1);
    private final Side right = new Side(1);

    /** The side that repeats if both keys are down. */
    private Side last = left;

    AutoRepeat(Handling handling) {
        this.handling = handling;
    }

    /** Returns the direction in force: -1 for left and 1 for right. */
    int direction() {
        return last.direction;
    }

    /** Starts to charge. A key that was down before the game began is charged already. */
    void press(int direction, boolean hoisted) {
        last = direction < 0 ? left : right;
        last.held = true;
        last.charge = hoisted ? handling.das() - handling.dcd() : 0;
        last.repeat = handling.arr();
    }

    void release(int direction) {
        Side side = direction < 0 ? left : right;
        Side other = direction < 0 ? right : left;
        side.held = false;
        side.charge = 0;
        last = other.held ? other : last;
        if (handling.cancel()) {
            other.charge = 0;
            other.repeat = handling.arr();
        }
    }

    /** Lets time pass, and returns how many shifts are due. More than the board's width would only hit the wall. */
    int advance(double frames) {
        if (!last.held) {
            return 0;
        }
        double beyondDelay = Math.max(0, frames - Math.max(0, handling.das() - last.charge));
        last.charge = Math.min(last.charge + frames, handling.das());
        if (last.charge < handling.das()) {
            return 0;
        }
        last.repeat += beyondDelay;
        if (last.repeat < handling.arr()) {
            return 0;
        }
        double shifts = handling.arr() == 0 ? Setup.COLS : Math.floor(last.repeat / handling.arr());
        last.repeat -= shifts * handling.arr();
        return (int) Math.min(shifts, Setup.COLS);
    }

    /** Applies the DAS cut, which pauses the repeats after a piece at the wall has turned or been replaced. */
    void cut() {
        if (handling.dcd() > 0) {
            cut(left);
            cut(right);
        }
    }

    private void cut(Side side) {
        side.charge = Math.min(side.charge, handling.das() - handling.dcd());
        side.repeat = handling.arr();
    }

    private static final class Side {
        final int direction;
        boolean held;
        double charge;
        double repeat;

        Side(int direction) {
            this.direction = direction;
        }
    }
}
