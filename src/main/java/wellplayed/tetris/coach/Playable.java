package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.PackedPlacement;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.search.TimedKeys;

/** Tells which placements a player has time to reach in a situation. The coach asks for no others. */
final class Playable {
    /** More keys than a brick needs to reach any column in any rotation. */
    private static final int MOST_KEYS = 8;

    /** The rows below the top of the well that a brick needs for turning. */
    private static final int ROOM_TO_TURN = 3;

    /** A player who presses keys at least this often can keep the lock delay from running out. */
    private static final int SAFE_STEPS_PER_KEY = 29;

    private final Situation situation;
    private final Pace pace;
    private final Well well;
    private final Map<Shape, TimedKeys> routes = new EnumMap<>(Shape.class);

    Playable(Situation situation, Pace pace) {
        this.situation = situation;
        this.pace = pace;
        well = situation.well();
    }

    /** Returns the placements that can be played, or all of them if none can. */
    List<Placement> among(List<Placement> placements) {
        List<Placement> playable = placements.stream().filter(this::allows).toList();
        return playable.isEmpty() ? placements : playable;
    }

    /** Returns a line up to the first of its later placements that cannot be played. */
    static List<Placement> partOf(List<Placement> line, Situation start, Pace pace) {
        List<Placement> part = new ArrayList<>(line.subList(0, 1));
        Situation situation = start.after(line.get(0));
        for (Placement placement : line.subList(1, line.size())) {
            if (!new Playable(situation, pace).allows(placement)) {
                break;
            }
            part.add(placement);
            situation = situation.after(placement);
        }
        return List.copyOf(part);
    }

    boolean allows(Placement placement) {
        boolean isTuck = PackedPlacement.isCovered(PackedPlacement.of(placement), Bitboard.of(well));
        boolean hasLockDelay = situation.rules().has(Property.LOCK_DELAY);
        if (isTuck && !hasLockDelay && keysAfterSoftDrop(placement) > 2) {
            return false; // Without a lock delay, a person has time for only one move under an overhang.
        }
        boolean mayLockEarly = pace.level() > 0 && (!hasLockDelay || pace.stepsPerKey() > SAFE_STEPS_PER_KEY);
        return !(isRushed() || (isTuck && mayLockEarly))
                || timedMoves(placement).isPresent();
    }

    /** Tells whether a brick may fall into the stack before the player has finished steering it. */
    boolean isRushed() {
        double fall = pace.rowsPerKey(situation.rules()) * MOST_KEYS;
        return pace.level() > 0 && well.height() + fall > well.rows() - ROOM_TO_TURN;
    }

    /** Returns the moves that reach a placement under gravity, at the player's pace. */
    Optional<List<Integer>> timedMoves(Placement placement) {
        return routes.computeIfAbsent(placement.shape(), shape -> new TimedKeys(situation.rules(), well, shape, pace))
                .to(placement);
    }

    private long keysAfterSoftDrop(Placement placement) {
        return KeyFinder.plainKeysTo(situation.rules(), well, placement).orElse(List.of()).stream()
                .dropWhile(key -> key.move() != TetrisGame.SOFT_DROP)
                .skip(1)
                .count();
    }
}
