package wellplayed.tetris.game;

import java.util.List;
import java.util.Set;

/**
 * The move codes of a game that was played elsewhere. Internal.
 *
 * <p>Such a game has the ordinary moves for its keys, falls and time. But its rules may differ from ours, so its log
 * also states what those rules decided. After {@link #begin}, which must be the first move:
 *
 * <ul>
 *   <li>Time moves no brick. A brick falls by {@code DOWN} or {@code SOFT_DROP}, and locks by {@code HARD_DROP} or
 *       {@link #LOCK}. Drops score as usual.
 *   <li>A lock earns only the {@linkplain Figure figures} that were stated before it.
 *   <li>The mode's goal does not end the game. It ends by {@link #end}, by {@link Rivalry#RIVAL_OUT}, or when a new
 *       brick has no room.
 * </ul>
 *
 * In any other game these moves do nothing but make it unranked.
 */
public final class Recorded {
    /** The {@linkplain Move#kind kind} of the moves that {@link #begin} returns. */
    public static final int BEGIN = 42;

    /** The {@linkplain Move#kind kind} of the moves that {@link #state} returns. */
    public static final int STATE = 43;

    /** Locks the brick where it is, without a key press. */
    public static final int LOCK = 44;

    /** The {@linkplain Move#kind kind} of the moves that {@link #raise} returns. */
    public static final int RAISE = 45;

    /** The {@linkplain Move#kind kind} of the moves that {@link #end} returns. */
    public static final int END = 46;

    /** The operand of a stated figure has two digits in this base: the value, and then the figure. */
    private static final int FIGURES = 32;

    /** The largest value that a figure can have. */
    public static final int MAX_VALUE = Move.MAX_OPERAND / FIGURES;

    private Recorded() {}

    /** Returns the move that marks a game as played elsewhere, under rules that differ from ours in these ways. */
    public static int begin(Set<RuleDifference> differences) {
        return Move.of(
                BEGIN, differences.stream().mapToInt(way -> 1 << way.ordinal()).sum());
    }

    /** Returns the move that states a figure, whose value is from 0 to {@link #MAX_VALUE}. */
    public static int state(Figure figure, int value) {
        if (value < 0 || value > MAX_VALUE) {
            throw new IllegalArgumentException(figure + " cannot be " + value);
        }
        return Move.of(STATE, value * FIGURES + figure.ordinal());
    }

    /** Returns the move that raises one waiting row of garbage now, and lifts the falling brick if it is in the way. */
    public static int raise(int hole) {
        return Move.of(RAISE, hole);
    }

    /** Returns the move that ends the game, either at its goal or by topping out. */
    public static int end(boolean goalReached) {
        return Move.of(END, goalReached ? 1 : 0);
    }

    static void apply(int code, Recording recording, Garbage garbage, FallingBrick falling, Runnable lock) {
        int operand = Move.operand(code);
        if (!recording.isOn()) {
            return;
        }
        switch (Move.kind(code)) {
            case BEGIN -> falling.setGravityOff(true);
            case STATE -> state(operand % FIGURES, operand / FIGURES, recording, garbage);
            case LOCK -> lock.run();
            case RAISE -> {
                garbage.raiseStated(List.of(operand));
                falling.riseUntilFree();
            }
            default -> recording.end(operand == 1);
        }
    }

    private static void state(int index, int value, Recording recording, Garbage garbage) {
        if (index == Figure.WAITING.ordinal()) {
            garbage.stateWaiting(value);
        } else if (index < Figure.values().length) {
            recording.state(Figure.values()[index], value);
        }
    }

    /** What a log can state. Saves store these by their position, so add new ones at the end. */
    public enum Figure {
        /** The next lock's spin, as the ordinal of a {@code Spin}. Like the next four, it is 0 unless it is stated. */
        SPIN,
        /** The next lock's points, already multiplied by the level. */
        POINTS,
        /** The next lock's attack, including what cancels waiting garbage. */
        ATTACK,
        /** How much of the next lock's attack goes to the rival. */
        SENT,
        /** How many waiting rows the next lock cancels. */
        CANCELLED,
        /** The column of the hole of one more waiting row that rises at the next lock, before a new brick spawns. */
        HOLE,
        /** The number of hard clears in the back-to-back chain, from the next lock on. */
        CHAIN,
        /** The level, from now on. */
        LEVEL,
        /** How many rows of garbage are waiting now. Rows that rise or are cancelled are taken off by themselves. */
        WAITING
    }
}
