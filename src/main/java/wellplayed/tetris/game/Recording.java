package wellplayed.tetris.game;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wellplayed.tetris.game.Recorded.Figure;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** What the {@link Recorded} moves of a game that was played elsewhere have stated so far. */
final class Recording {
    private static final List<Figure> OF_ONE_LOCK =
            List.of(Figure.SPIN, Figure.POINTS, Figure.ATTACK, Figure.SENT, Figure.CANCELLED);

    private final int[] values = new int[Figure.values().length];
    private final List<Integer> holes = new ArrayList<>();
    private boolean on;
    private int differences;
    private boolean ended;
    private boolean goalReached;

    void begin(int differenceBits) {
        on = true;
        differences = differenceBits;
    }

    /** Tells whether the game was played elsewhere. */
    boolean isOn() {
        return on;
    }

    List<RuleDifference> differences() {
        return Arrays.stream(RuleDifference.values())
                .filter(way -> (differences >> way.ordinal() & 1) == 1)
                .toList();
    }

    void state(Figure figure, int value) {
        values[figure.ordinal()] = value;
        // More rows than this would push any stack out of the well.
        if (figure == Figure.HOLE && holes.size() < 2 * Well.HIDDEN_ROWS) {
            holes.add(value);
        }
    }

    int value(Figure figure) {
        return values[figure.ordinal()];
    }

    Spin spin() {
        return Spin.values()[Math.min(value(Figure.SPIN), Spin.FULL.ordinal())];
    }

    List<Integer> holes() {
        return holes;
    }

    /** Forgets the figures of the lock that has just used them. */
    void endLock() {
        OF_ONE_LOCK.forEach(figure -> values[figure.ordinal()] = 0);
        holes.clear();
    }

    void end(boolean atGoal) {
        ended = true;
        goalReached = atGoal;
    }

    boolean hasEnded() {
        return ended;
    }

    boolean isGoalReached() {
        return goalReached;
    }
}
