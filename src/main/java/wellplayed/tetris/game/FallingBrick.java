package wellplayed.tetris.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** The brick in play. It makes each move tentatively, and takes it back if {@link TetrisGame#validateMove} fails. */
final class FallingBrick {
    private final RuleSet rules;
    private final boolean neverOut;
    private final Well well;
    private final BooleanSupplier validator;
    private final Gravity gravity;

    /** Asked only by rules that care, since most moves are ticks. */
    private final BooleanSupplier resting = this::isResting;

    /** Null only until the first brick has appeared. */
    private @Nullable TetrisBrick brick;

    private boolean turnedLast;
    private boolean kickedFar;
    private boolean gravityOff;

    FallingBrick(Setup setup, Well well, BooleanSupplier validator) {
        this.rules = setup.rules();
        this.neverOut = setup.mode().isPractice();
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

    /** Replaces the brick with a new one where bricks appear, whether or not it fits there. */
    void appear(Shape shape) {
        brick = rules.spawnRule().newBrick(shape, well);
        gravity.restart(brick.getY());
        turnedLast = false;
    }

    void riseUntilFree() {
        while (!fits(0, 0)) {
            brick().move(0, 1);
        }
        gravity.restart(brick().getY());
    }

    /** Tells whether the game is lost, now that this brick has locked and the full rows are gone. */
    boolean hasToppedOut() {
        return !neverOut && rules.spawnRule().isOut(brick().getCells().get(0).y(), well.height(), well.rows());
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

    /** Moves the brick up a row, if it stays in the well. */
    void lift() {
        if (brick().getCells().stream().allMatch(cell -> cell.y() + 1 < well.rows())) {
            move(0, 1);
        }
    }

    boolean fits(int right, int up) {
        return well.fits(brick(), right, up);
    }

    /** Moves the brick straight, and tells whether it could go. */
    boolean move(int right, int up) {
        boolean moved = attempt(right, up, 0);
        turnedLast &= !moved;
        return moved;
    }

    /** Turns the brick with the first shift that fits, and tells whether one did. */
    boolean turn(int quarters) {
        List<Cell> kicks = rules.rotationSystem().kicks(brick().getShape(), brick().getFacing(), quarters);
        for (int i = 0; i < kicks.size(); i++) {
            if (attempt(kicks.get(i).x(), kicks.get(i).y(), quarters)) {
                turnedLast = true;
                kickedFar = RotationSystem.isFarKick(quarters, i);
                return true;
            }
        }
        return false;
    }

    /** Lets the brick fall as far as it can, and returns the number of rows. */
    int drop() {
        int rows = well.dropDistance(brick());
        if (rows > 0) {
            move(0, -rows);
        }
        return rows;
    }

    /** Returns the spin that the brick would lock with. */
    Spin spin() {
        return turnedLast
                ? rules.rotationSystem()
                        .spin(well, brick().getShape(), brick().getFacing(), brick().getX(), brick().getY(), kickedFar)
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
