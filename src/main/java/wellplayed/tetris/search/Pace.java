package wellplayed.tetris.search;

import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet;

/**
 * How fast a brick falls, and how fast a player presses keys. Together they decide where the brick can go. Internal.
 *
 * @param level the game's level, or 0 if gravity is off
 * @param stepsPerKey the steps of 1/60 s from a brick's spawn to the first key, and from each key to the next
 */
public record Pace(int level, int stepsPerKey) {
    /** The pace of a puzzle, which has no gravity. */
    public static final Pace UNTIMED = new Pace(0, 1);

    /** Returns the rows that a brick falls between two keys. */
    public double rowsPerKey(RuleSet rules) {
        return level == 0 ? 0 : (double) rules.gravity().get().speed(level) * stepsPerKey / Gravity.ROW;
    }
}
