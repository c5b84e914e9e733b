package wellplayed.tetris.brick;

import java.util.List;

/** The four orientations of a brick, in clockwise order. Every brick spawns facing north. */
public enum Facing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    private static final List<Facing> ALL = List.of(values());

    /** Returns the orientation after this many clockwise quarter turns. A negative number turns counter-clockwise. */
    public Facing turned(int quarters) {
        return ALL.get(Math.floorMod(ordinal() + quarters, ALL.size()));
    }
}
