package wellplayed.tetris.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** The brick in play. Each move is made tentatively, and undone if {@link TetrisGame#validateMove} rejects it. */
final class FallingBrick {
    private final RuleSet rules;
    private final boolean isPractice;
    private final Well well;
    private final BooleanSupplier validator;
    private final Gravity gravity;

    /** A supplier, so that the collision test runs only if gravity needs it. Most moves are ticks. */
    private final BooleanSupplier resting = this::isResting;

    /** Null only until the first brick has spawned. */
    private @Nullable TetrisBrick brick;

    private boolean lastMoveWasRotation;
    private boolean farKick;
    private boolean gravityOff;

    FallingBrick(Setup setup, Well well, BooleanSupplier validator) {
        this.rules = setup.rules();
        this.isPractice = setup.mode().isPractice();
        this.well = well;
        this.validator = validator;
        this.gravity = rules.gravity().get();
    }

    TetrisBrick brick() {
        return requireNonNull(brick);
    }

    Gravity gravity() {
        return gravity;
    }

    /** Replaces the brick with a new one at the spawn position. Unless the rules lift it, it may not fit there. */
    void spawn(Shape shape, boolean afterClear) {
        brick = rules.spawnRule().newBrick(shape, well);
        gravity.restart(brick.getY());
        lastMoveWasRotation = false;
        if (afterClear && rules.has(RuleSet.Property.CLUTCH)) {
            riseUntilFree();
        }
    }

    void riseUntilFree() {
        while (!fits(0, 0)) {
            brick().move(0, 1);
        }
        gravity.restart(brick().getY());
    }

    /** Tells whether the game is lost. Call it after this brick has locked and the full rows are removed. */
    boolean hasToppedOut() {
        return !isPractice && rules.spawnRule().isOut(brick().getCells().get(0).y(), well.height(), well.rows());
    }

    private boolean isResting() {
        return !fits(0, -1);
    }

    boolean isGravityOff() {
        return gravityOff;
    }

    void setGravityOff(boolean gravityOff) {
        this.gravityOff = gravityOff;
    }

    boolean isFallDue(int level) {
        return !gravityOff && gravity.isDue(level, resting);
    }

    /** Ends a step, and tells whether the brick locks now. */
    boolean tick(int level) {
        return !gravityOff && gravity.tick(level, resting);
    }

    /** Moves the brick up a row, if it fits there and stays within the visible rows. */
    void lift() {
        if (brick().getCells().stream().allMatch(cell -> cell.y() + 1 < well.rows())) {
            move(0, 1);
        }
    }

    boolean fits(int right, int up) {
        return well.fits(brick(), right, up);
    }

    /** Moves the brick without rotating it, and tells whether it had room. */
    boolean move(int right, int up) {
        boolean moved = attempt(right, up, 0);
        lastMoveWasRotation &= !moved;
        return moved;
    }

    /** Rotates the brick with the first kick that fits, and tells whether there was one. */
    boolean rotate(int quarters) {
        Facing from = brick().getFacing();
        List<Cell> kicks = rules.rotationSystem().kicks(brick().getShape(), from, quarters);
        for (int i = 0; i < kicks.size(); i++) {
            if (attempt(kicks.get(i).x(), kicks.get(i).y(), quarters)) {
                lastMoveWasRotation = true;
                farKick = rules.rotationSystem().isFarKick(brick().getShape(), from, quarters, i);
                return true;
            }
        }
        return false;
    }

    /** Moves the brick down as far as it can go, and returns the number of rows. */
    int drop() {
        int rows = well.dropDistance(brick());
        if (rows > 0) {
            move(0, -rows);
        }
        return rows;
    }

    /** Returns the spin that the brick would lock with. */
    Spin spin() {
        TetrisBrick locking = brick();
        RotationSystem system = rules.rotationSystem();
        return lastMoveWasRotation
                ? system.spin(well, locking.getShape(), locking.getFacing(), locking.getX(), locking.getY(), farKick)
                : Spin.NONE;
    }

    private boolean attempt(int right, int up, int quarters) {
        brick().rotate(quarters);
        brick().move(right, up);
        if (validator.getAsBoolean()) {
            gravity.moved(brick().getY(), right != 0 || quarters != 0);
            return true;
        }
        brick().move(-right, -up);
        brick().rotate(-quarters);
        return false;
    }
}
