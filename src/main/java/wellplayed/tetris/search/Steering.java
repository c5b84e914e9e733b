package wellplayed.tetris.search;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.RotationSystem;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** What a single key does to a brick in a well. The searches for keys are built from these moves. */
record Steering(RuleSet rules, Well well) {
    /** Returns where a new brick appears. Only practice and a clutch go on with a blocked spawn, and both lift it. */
    Placement spawn(Shape shape) {
        TetrisBrick brick = rules.spawnRule().newBrick(shape, well);
        while (!well.fits(brick, 0, 0)) {
            brick.move(0, 1);
        }
        return Placement.of(brick, Spin.NONE);
    }

    Optional<Placement> shifted(Placement position, int right) {
        return fits(position, right, 0) ? Optional.of(position.moved(right, 0, 0)) : Optional.empty();
    }

    /** Returns the position after the first kick that fits, with the spin that it earns. */
    Optional<Placement> rotated(Placement position, int quarters) {
        if (quarters == 2 && !rules.has(Property.HALF_TURN)) {
            return Optional.empty();
        }
        RotationSystem system = rules.rotationSystem();
        List<Cell> kicks = system.kicks(position.shape(), position.facing(), quarters);
        for (int kick = 0; kick < kicks.size(); kick++) {
            Placement to = position.moved(kicks.get(kick).x(), kicks.get(kick).y(), quarters);
            if (fits(to, 0, 0)) {
                boolean far = system.isFarKick(to.shape(), position.facing(), quarters, kick);
                return Optional.of(to.with(system.spin(well, to.shape(), to.facing(), to.x(), to.y(), far)));
            }
        }
        return Optional.empty();
    }

    /** Returns where a hard drop locks the brick. It keeps its spin only if it does not fall. */
    Placement dropped(Placement position) {
        int rows = freeSteps(position, 0, -1);
        return rows == 0 ? position : position.moved(0, -rows, 0);
    }

    /** Counts how often the brick can move by this step. */
    int freeSteps(Placement position, int right, int up) {
        int distance = 0;
        while (fits(position, right * (distance + 1), up * (distance + 1))) {
            distance++;
        }
        return distance;
    }

    boolean fits(Placement position, int right, int up) {
        return Footprint.of(position.shape(), position.facing()).fits(well, position.x() + right, position.y() + up);
    }
}
