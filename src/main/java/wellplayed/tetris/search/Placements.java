package wellplayed.tetris.search;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Ability;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** Lists where a brick can lock under a rule set, tucks and spins included, and finds the keys. For one thread. */
public final class Placements {
    private final RuleSet rules;
    private final Map<Shape, Floods> floods = new EnumMap<>(Shape.class);

    public Placements(RuleSet rules) {
        this.rules = rules;
    }

    /** Returns each set of cells that a new brick can lock on, once for each spin that it can do so with. */
    public List<Placement> of(Well well, Shape shape) {
        TetrisBrick start = rules.entry().newBrick(shape, well);
        Flood flood = floods.computeIfAbsent(
                        shape, key -> new Floods(key, rules.turning(), rules.has(Ability.HALF_TURN)))
                .run(Board.of(well), start.getX(), start.getY());
        long[] places = flood.restingPlaces();
        List<Placement> placements = new ArrayList<>();
        for (int index = 0; index < places.length; index++) {
            Lane lane = flood.lanes[index];
            for (long left = places[index]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int x = flood.packing.xOf(lane.word, bit) - lane.brick.corner.x();
                Placement plain =
                        new Placement(shape, lane.facing, x, flood.packing.yOf(bit) - lane.brick.corner.y(), Spin.NONE);
                spinsOf(plain, well, flood, index, 1L << bit).forEach(spin -> placements.add(plain.with(spin)));
            }
        }
        return placements;
    }

    /** Returns the fewest keys that lock a new brick on a placement's cells with its spin, the hard drop included. */
    public Optional<List<Key>> keysTo(Well well, Placement goal) {
        return new KeyFinder(rules, well).find(goal);
    }

    /** Only a T can spin, and no two of its facings cover the same cells. */
    private Set<Spin> spinsOf(Placement place, Well well, Flood flood, int lane, long bit) {
        TetrisBrick brick = place.brick();
        if (rules.turning().spin(well, brick, false) == Spin.NONE) {
            return Set.of(Spin.NONE);
        }
        Set<Spin> spins = EnumSet.noneOf(Spin.class);
        if ((flood.straightArrivals(lane) & bit) != 0
                || place.cells()
                        .equals(rules.entry().newBrick(place.shape(), well).getCells())) {
            spins.add(Spin.NONE);
        }
        for (Lane.Kick kick : flood.lanes[lane].kicks) {
            if (flood.arrivals(kick, bit) != 0) {
                spins.add(rules.turning().spin(well, brick, kick.far()));
            }
        }
        return spins;
    }
}
