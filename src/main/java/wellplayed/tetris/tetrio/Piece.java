package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.tetrio.Geometry.Offset;
import wellplayed.tetris.tetrio.Options.Spins;

/**
 * A falling piece in TETR.IO. Its height is a fraction that grows as it falls, and the top row of its box is that
 * height rounded up, less one. The arithmetic follows the original to the last decimal, because the fraction decides in
 * which frame a piece reaches the next row.
 */
final class Piece {
    private static final double SPAWN_HEIGHT = 17.96;

    /** Heights are rounded to millionths, and are kept off whole numbers by one or two of those. */
    private static final double PRECISION = 1e6;

    private static final double NUDGE = 1e-6;

    /** A kick puts the piece this far into its row. */
    private static final double KICK_FRACTION = 0.1;

    private static final int MAX_RESETS = 31;
    private static final int MAX_TURN_RESETS = 63;

    /** This many turns beyond the lock resets are free. After them, turning no longer keeps a piece up. */
    private static final int SPARE_TURNS = 15;

    private static final int CORNERS_OF_A_SPIN = 3;
    private static final int LAST_KICK = 3;
    private static final int NO_KICK = -1;

    /** The corners of a T's box, clockwise from the top left. Facing n points between corners n and n + 1. */
    private static final List<Offset> CORNERS =
            List.of(new Offset(0, 0), new Offset(2, 0), new Offset(2, 2), new Offset(0, 2));

    private final Shape shape;
    private final Board board;
    private final Options.Movement rules;
    private final Variants variants;
    private int column;
    private double height = SPAWN_HEIGHT;
    private Facing facing = Facing.NORTH;
    private double lowest = Math.ceil(SPAWN_HEIGHT);
    private double lockTimer;
    private int resets;
    private int turnResets;
    private int turns;
    private Spin spin = Spin.NONE;
    private boolean atWall;

    /** Makes a piece at the spawn position, whether or not it fits there. */
    Piece(Shape shape, Board board, Options.Movement rules, Variants variants) {
        this.shape = shape;
        this.board = board;
        this.rules = rules;
        this.variants = variants;
        column = (Setup.COLS - Geometry.boxSize(shape)) / 2;
    }

    Shape shape() {
        return shape;
    }

    Spin spin() {
        return spin;
    }

    /** Tells whether the piece's last shift was blocked. */
    boolean isAtWall() {
        return atWall;
    }

    /** Returns the top row of the box. */
    int row() {
        return rowAt(height);
    }

    /** Returns the cells in our own coordinates, sorted as {@code TetrisBrick.getCells} sorts them. */
    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (Offset cell : Geometry.cells(shape, facing)) {
            cells.add(new Cell(column + cell.right(), Board.toY(row() + cell.down())));
        }
        cells.sort(null);
        return cells;
    }

    boolean fits() {
        return fits(column, height, facing);
    }

    boolean isResting() {
        return !fits(column, height + 1, facing);
    }

    /** Tells whether the piece has used all its lock resets, so that it locks as soon as it rests. */
    boolean isSpent() {
        return resets >= rules.lockResets();
    }

    /** Returns by how many turns the piece has been kept up too long. Each of them makes it fall faster. */
    int excessTurns() {
        return Math.max(0, turnResets - (rules.lockResets() + SPARE_TURNS));
    }

    /** Moves a new piece up until it fits, and tells whether it found room. */
    boolean riseUntilFree() {
        while (!fits() && height > 0) {
            height--;
            lowest--;
        }
        return fits();
    }

    /** Moves the piece up a row, away from garbage that has risen into it. */
    void lift() {
        height--;
    }

    /** Falls by at most one row, and tells whether there was room. */
    boolean step(double rows) {
        double target = Math.round((height + rows) * PRECISION) / PRECISION;
        target += target == Math.floor(target) ? NUDGE : 0;
        double below = height + 1;
        below -= below == Math.floor(below) ? 2 * NUDGE : 0;
        int targetRow = rowAt(target);
        int rowBelow = rowAt(below);
        if (!fitsInRow(column, rowBelow, facing) || (targetRow != rowBelow && !fitsInRow(column, targetRow, facing))) {
            return false;
        }
        spin = targetRow == row() ? spin : Spin.NONE;
        height = target;
        if (height > lowest) {
            lowest = Math.ceil(height);
            resets = 0;
            turnResets = 0;
        }
        return true;
    }

    /** Counts time spent on the floor, and tells whether the piece locks now. */
    boolean rest(double frames) {
        lockTimer += frames;
        return lockTimer > rules.lockTime() || isSpent();
    }

    /** Restarts the lock timer after a shift or a turn, unless the piece is spent. */
    void resetLockTimer() {
        lockTimer = isSpent() ? lockTimer : 0;
    }

    /** Moves a column to the left (-1) or the right (1), and tells whether there was room. */
    boolean shift(int direction) {
        atWall = !fits(column + direction, height, facing);
        if (!atWall) {
            column += direction;
            spin = Spin.NONE;
            resets = Math.min(resets + 1, MAX_RESETS);
        }
        return !atWall;
    }

    /** Turns clockwise by this many quarters, and tells whether there was room. */
    boolean turn(int quarters) {
        Facing target = facing.turned(quarters);
        if (fits(column, height, target)) {
            finishTurn(target, new Offset(0, 0), NO_KICK);
            return true;
        }
        double base = turns > rules.lockResets() + SPARE_TURNS ? height : Math.floor(height) + KICK_FRACTION;
        Offset[] kicks = Geometry.kicks(shape, facing, target);
        for (int i = 0; i < kicks.length; i++) {
            if (fits(column + kicks[i].right(), base + kicks[i].down(), target)) {
                column += kicks[i].right();
                height = base + kicks[i].down();
                finishTurn(target, kicks[i], quarters == 2 ? NO_KICK : i);
                return true;
            }
        }
        return false;
    }

    private void finishTurn(Facing target, Offset kick, int quarterKickIndex) {
        facing = target;
        resets = Math.min(resets + 1, MAX_RESETS);
        turnResets = Math.min(turnResets + 1, MAX_TURN_RESETS);
        turns++;
        if (!isResting()) {
            spin = Spin.NONE;
        } else if (shape == Shape.T && filledCorners() >= CORNERS_OF_A_SPIN) {
            spin = isFullSpin(kick, quarterKickIndex) ? Spin.FULL : Spin.MINI;
        } else {
            spin = maySpinByImmobility() && isImmobile() ? Spin.MINI : Spin.NONE;
        }
    }

    private boolean isFullSpin(Offset kick, int quarterKickIndex) {
        return (isCornerFilled(facing.ordinal())
                        && isCornerFilled(facing.turned(1).ordinal()))
                || (Math.abs(kick.right()) == 1 && kick.down() == 2)
                || (quarterKickIndex == LAST_KICK && variants.applies(Variant.ANY_LAST_KICK_IS_FULL));
    }

    private int filledCorners() {
        int filled = 0;
        for (int corner = 0; corner < CORNERS.size(); corner++) {
            filled += isCornerFilled(corner) ? 1 : 0;
        }
        return filled;
    }

    private boolean isCornerFilled(int corner) {
        return !board.isFree(
                column + CORNERS.get(corner).right(),
                row() + CORNERS.get(corner).down());
    }

    private boolean maySpinByImmobility() {
        return rules.spins() == Spins.ALL_MINI_PLUS || (rules.spins() == Spins.ALL_MINI && shape != Shape.T);
    }

    private boolean isImmobile() {
        return !fits(column - 1, height, facing)
                && !fits(column + 1, height, facing)
                && !fits(column, height - 1, facing);
    }

    private boolean fits(int atColumn, double atHeight, Facing atFacing) {
        return fitsInRow(atColumn, rowAt(atHeight), atFacing);
    }

    private boolean fitsInRow(int atColumn, int top, Facing atFacing) {
        for (Offset cell : Geometry.cells(shape, atFacing)) {
            if (!board.isFree(atColumn + cell.right(), top + cell.down())) {
                return false;
            }
        }
        return true;
    }

    private static int rowAt(double height) {
        return (int) Math.ceil(height) - 1;
    }
}
