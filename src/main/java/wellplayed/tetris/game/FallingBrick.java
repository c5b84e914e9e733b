package wellplayed.tetris.game;

import java.util.List;
import java.util.function.BooleanSupplier;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Turning;
import wellplayed.tetris.rules.Well;

/** The brick in play. It makes each move tentatively, and takes it back if the game's judge finds it not valid. */
final class FallingBrick {
    private final RuleSet rules;
    private final Well well;
    private final BooleanSupplier judge;
    private final Gravity gravity;
    private TetrisBrick brick;
    private boolean turnedLast;
    private boolean kickedFar;

    FallingBrick(RuleSet rules, Well well, BooleanSupplier judge, Shape first) {
        this.rules = rules;
        this.well = well;
        this.judge = judge;
        this.gravity = rules.gravity().get();
        appear(first);
    }

    TetrisBrick brick() {
        return brick;
    }

    Gravity gravity() {
        return gravity;
    }

    /** Replaces the brick with a new one where bricks appear, whether or not it fits there. */
    void appear(Shape shape) {
        brick = rules.entry().newBrick(shape, well);
        gravity.restart(brick.getY());
        turnedLast = false;
    }

    boolean fits(int right, int up) {
        return well.fits(brick, right, up);
    }

    /** Moves the brick straight, and tells whether it could go. */
    boolean move(int right, int up) {
        boolean moved = attempt(right, up, 0);
        turnedLast &= !moved;
        return moved;
    }

    /** Turns the brick with the first shift that fits, and tells whether one did. */
    boolean turn(int quarters) {
        List<Cell> kicks = rules.turning().kicks(brick.getShape(), brick.getFacing(), quarters);
        for (int i = 0; i < kicks.size(); i++) {
            if (attempt(kicks.get(i).x(), kicks.get(i).y(), quarters)) {
                turnedLast = true;
                kickedFar = quarters != 2 && i == Turning.FAR_KICK;
                return true;
            }
        }
        return false;
    }

    /** Lets the brick fall as far as it can, and returns the number of rows. */
    int drop() {
        int rows = well.dropDistance(brick);
        if (rows > 0) {
            move(0, -rows);
        }
        return rows;
    }

    /** Returns the spin that the brick would lock with. */
    Spin spin() {
        return turnedLast ? rules.turning().spin(well, brick, kickedFar) : Spin.NONE;
    }

    private boolean attempt(int right, int up, int quarters) {
        brick.rotate(quarters);
        brick.move(right, up);
        if (judge.getAsBoolean()) {
            gravity.moved(brick.getY(), right != 0 || quarters != 0);
            return true;
        }
        brick.move(-right, -up);
        brick.rotate(-quarters);
        return false;
    }
}
