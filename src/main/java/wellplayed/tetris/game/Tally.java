package wellplayed.tetris.game;

import java.util.List;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Highlights;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;

/** A game's score and statistics so far. Only the game changes them. */
public final class Tally {
    private final Setup setup;
    private long score;
    private int lines;
    private int bricks;
    private int level;
    private int attack;
    private int garbageCleared;
    private Streak streak = Streak.NONE;
    private Highlights highlights = Highlights.NONE;
    private long steps;
    private long keys;
    private long steeringKeys;
    private boolean assisted;
    private boolean won;

    Tally(Setup setup) {
        this.setup = setup;
        this.level = setup.level();
    }

    public long score() {
        return score;
    }

    public int lines() {
        return lines;
    }

    /** Returns the level, which the classic game calls its speed. */
    public int level() {
        return level;
    }

    /** Returns the rows of garbage that all clears have earned, including those that cancelled waiting garbage. */
    public int attack() {
        return attack;
    }

    /** Returns how many consecutive bricks, ending with the last one, have cleared lines. */
    public int combo() {
        return streak.combo();
    }

    /** Tells whether a Tetris or a T-spin clear would now be back-to-back. */
    public boolean isBackToBackReady() {
        return streak.isBackToBackReady();
    }

    /** Returns the combo and the back-to-back chain together. Internal. */
    public Streak streak() {
        return streak;
    }

    /** Returns the counts of Tetrises, spins and the longest combo. Internal. */
    public Highlights highlights() {
        return highlights;
    }

    /** Tells whether the game has ended because the rival lost. */
    public boolean hasWon() {
        return won;
    }

    /** Returns how many lines, steps, bricks or garbage rows are left to the mode's goal, or 1 if it has no goal. */
    public long remaining() {
        Goal goal = setup.mode().goal();
        long done = switch (goal.measure()) {
            case NOTHING -> 0;
            case LINES -> lines;
            case STEPS -> steps;
            case GARBAGE_ROWS -> garbageCleared;
            case BRICKS -> bricks;
        };
        return Math.max(0, goal.amount() - done);
    }

    public boolean isGoalReached() {
        return remaining() == 0;
    }

    /** Returns the number of bricks that have locked. */
    public int bricks() {
        return bricks;
    }

    /** Returns the time played, in steps of 1/60 s. */
    public long steps() {
        return steps;
    }

    /** Returns the number of key presses that moved, rotated, dropped or held a brick. Auto-repeat does not count. */
    public long keys() {
        return keys;
    }

    /** Returns how many of the {@link #keys()} were shifts and rotations. */
    public long steeringKeys() {
        return steeringKeys;
    }

    /** Tells whether the game has used a move, such as {@link TetrisGame#UP}, that keeps it off the leaderboard. */
    public boolean isAssisted() {
        return assisted;
    }

    void countMove(int code, MoveKind kind) {
        steps += code == TetrisGame.TICK ? 1 : 0;
        keys += Move.isKeyPress(code) ? 1 : 0;
        steeringKeys += Move.isSteering(code) ? 1 : 0;
        assisted |= !kind.isRanked();
        won |= code == Rivalry.RIVAL_OUT && setup.mode().hasRival();
    }

    /** Scores a brick that has locked and cleared these rows. */
    GameEvent.Locked countLock(TetrisBrick brick, List<Well.Row> rows, Spin spin, boolean perfect) {
        Clear clear = streak.clear(rows.size(), spin, perfect);
        long points = (long) setup.rules().scoring().points(clear) * level();
        int sent = setup.rules().scoring().attack(clear);
        score += points;
        attack += sent;
        countLines(rows.size());
        bricks++;
        streak = streak.after(rows.size(), spin);
        highlights = highlights.after(clear);
        return new GameEvent.Locked(brick, rows, clear, points, sent);
    }

    private void countLines(int cleared) {
        int perLevel = setup.rules().scoring().linesPerLevel();
        if (perLevel > 0 && !setup.mode().staysAtLevelOne()) {
            level += (lines + cleared) / perLevel - lines / perLevel;
        }
        lines += cleared;
    }

    /** Scores this many rows of soft drop. A row of hard drop counts as two. */
    void countDrop(int rows) {
        score += (long) rows * setup.rules().scoring().dropPoints();
    }

    void countGarbageCleared(int rows) {
        garbageCleared += rows;
    }

    /** Raises the level, if the rules let the player do so and it is not yet the highest. */
    void speedUp() {
        if (setup.rules().has(Property.CHOSEN_SPEED) && level() < setup.rules().topLevel()) {
            level++;
        }
    }
}
