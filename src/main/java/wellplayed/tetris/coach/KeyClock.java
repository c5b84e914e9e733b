package wellplayed.tetris.coach;

import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Placement;

/** Times a player's keys, as the moves of a game go by. */
final class KeyClock {
    /** The pace that is assumed until the game shows the player's own: six keys a second. */
    private static final int USUAL_STEPS_PER_KEY = 10;

    private static final int ENOUGH_GAPS = 5;
    private static final int SHORTEST_GAP = 2;
    private static final int LONGEST_GAP = 60;

    /** How often each number of steps has passed between two keys for the same brick. */
    private final int[] gaps = new int[LONGEST_GAP + 1];

    private int gapCount;
    private int steps;
    private int thinking;
    private int holding;
    private int softDropping;
    private int steeringKeys;

    /** The current brick's last key, or a tick if it has had none. */
    private int lastKey;

    private int lastKeyAt;
    private boolean hasSoftDropped;

    void beginBrick() {
        steps = 0;
        thinking = 0;
        holding = 0;
        softDropping = 0;
        steeringKeys = 0;
        lastKey = TetrisGame.TICK;
        hasSoftDropped = false;
    }

    void count(int code) {
        if (code == TetrisGame.TICK) {
            countStep();
        } else if (Move.isKeyPress(code)) {
            countKey(code);
        } else if (lastKey == TetrisGame.TICK && Move.isSteering(Move.kind(code))) {
            // A key that is still held from the last brick ends the thinking too.
            lastKey = Move.kind(code);
            lastKeyAt = steps;
        }
    }

    private void countStep() {
        steps++;
        if (lastKey == TetrisGame.TICK) {
            thinking++;
        } else if (hasSoftDropped) {
            softDropping++;
        } else if (lastKey == TetrisGame.HOLD) {
            holding++;
        }
    }

    private void countKey(int code) {
        // Keys in the same step are a chord, or come from a script, and say nothing about the pace.
        if (lastKey != TetrisGame.TICK && steps > lastKeyAt) {
            gaps[Math.min(LONGEST_GAP, steps - lastKeyAt)]++;
            gapCount++;
        }
        steeringKeys += Move.isSteering(code) ? 1 : 0;
        hasSoftDropped |= code == TetrisGame.SOFT_DROP;
        lastKey = code;
        lastKeyAt = steps;
    }

    /** Returns the median time between two keys so far. */
    int stepsPerKey() {
        if (gapCount < ENOUGH_GAPS) {
            return USUAL_STEPS_PER_KEY;
        }
        int median = 0;
        for (int passed = 0; 2 * passed < gapCount; passed += gaps[median]) {
            median++;
        }
        return Math.max(SHORTEST_GAP, median);
    }

    /** Returns what the current brick took, now that it has locked. */
    Turn.Effort effort(int level, Situation situation, Placement placement) {
        int extraKeys = Finesse.extraKeys(situation.rules(), situation.well(), placement, steeringKeys);
        return new Turn.Effort(level, steps, thinking, holding, softDropping, extraKeys);
    }
}
