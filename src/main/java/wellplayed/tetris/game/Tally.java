package wellplayed.tetris.game;

import java.util.List;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Ability;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/** A game's running figures. Only the game changes them. */
public final class Tally {
    private final Setup setup;
    private long score;
    private int lines;
    private int bricks;
    private int levelsAsked;
    private long steps;
    private long keys;
    private boolean assisted;

    Tally(Setup setup) {
        this.setup = setup;
    }

    public long score() {
        return score;
    }

    public int lines() {
        return lines;
    }

    /** Returns the level, which the classic game calls its speed. */
    public int level() {
        return setup.level() + levelsAsked;
    }

    /** Returns the number of bricks that have locked. */
    public int bricks() {
        return bricks;
    }

    /** Returns the time played, in steps of 1/60 s. */
    public long steps() {
        return steps;
    }

    /** Returns the number of key presses that steered a brick; a held key counts once. */
    public long keys() {
        return keys;
    }

    /** Tells whether the game has used a move, such as {@link TetrisGame#UP}, that keeps it off the leaderboard. */
    public boolean isAssisted() {
        return assisted;
    }

    void countMove(int code) {
        steps += code == TetrisGame.TICK ? 1 : 0;
        keys += Move.isKeyPress(code) ? 1 : 0;
        assisted |= Move.isAssistance(code);
    }

    /** Scores a brick that has locked and cleared these rows. */
    GameEvent.Locked countLock(TetrisBrick brick, List<Well.Row> rows, boolean perfect) {
        Clear clear = new Clear(rows.size(), Spin.NONE, false, 0, perfect);
        long points = (long) setup.rules().scoring().points(clear) * level();
        score += points;
        lines += rows.size();
        bricks++;
        return new GameEvent.Locked(brick, rows, clear, points);
    }

    /** Raises the level, where the rules leave that to the player and it is not the highest yet. */
    void speedUp() {
        if (setup.rules().has(Ability.FASTER) && level() < setup.rules().topLevel()) {
            levelsAsked++;
        }
    }
}
