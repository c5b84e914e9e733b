package wellplayed.tetris.play;

import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet;

/** The soft drop key while it is down. It multiplies gravity, or else keeps the brick on the floor. */
final class SoftDrop {
    private boolean active;

    /** How far the key has pushed the brick since its last whole row, in the units of {@link Gravity#ROW}. */
    private long progress;

    void press() {
        active = true;
        progress = 0;
    }

    void release() {
        active = false;
    }

    /** If soft drop locks bricks, a held key would lock one after another, so each brick needs a new press. */
    void afterLock(TetrisGame game) {
        active &= !locks(game);
    }

    /** Advances one step, and makes the drops that are due in it. */
    void act(TetrisGame game, Handling handling) {
        if (!active || handling.isSoftDropInstant()) {
            sinkIfInstant(game, handling);
            return;
        }
        // Gravity also moves the brick, so the key adds only (factor - 1) times the fall speed.
        progress += (long) game.getFallSpeed() * (handling.softDropFactor() - 1);
        if (progress >= Gravity.ROW && !game.canMove(0, -1) && locks(game)) {
            game.makeMove(Move.repeated(TetrisGame.SOFT_DROP));
        } else {
            for (; progress >= Gravity.ROW && game.canMove(0, -1); progress -= Gravity.ROW) {
                game.makeMove(Move.repeated(TetrisGame.SOFT_DROP));
            }
        }
        progress %= Gravity.ROW;
    }

    /** Takes the brick to the floor if an instant soft drop is held. It never pushes further, so it never locks. */
    void sinkIfInstant(TetrisGame game, Handling handling) {
        while (active && handling.isSoftDropInstant() && game.canMove(0, -1)) {
            game.makeMove(Move.repeated(TetrisGame.SOFT_DROP));
        }
    }

    private static boolean locks(TetrisGame game) {
        return !game.getSetup().rules().has(RuleSet.Property.LOCK_DELAY);
    }
}
