package wellplayed.tetris.brick;

import java.util.List;

/** The four ways that a brick can point, clockwise from the way that it appears. */
public enum Facing {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    private static final List<Facing> ALL = List.of(values());

    /** Returns the facing after so many clockwise quarter turns; a negative number turns the other way. */
    public Facing turned(int quarters) {
        return ALL.get(Math.floorMod(ordinal() + quarters, ALL.size()));
    }
}
