package wellplayed.tetris.game;

import java.util.List;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.Recorded.Figure;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Highlights;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;

/** A game's score and statistics so far. Only the game changes them. */
public final class Tally {
    private final Setup setup;
    private final Recording recording = new Recording();
    private List<Integer> lastAttacks = List.of();
    private boolean hasMoved;
    private long score;
    private int lines;
    private int bricks;
    private int level;
    private int attack;
    private int garbageCleared;
    private int garbageLines;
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
        return Math.max(level, recording.value(Figure.LEVEL));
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

    void setStreak(Streak streak) {
        this.streak = streak;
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
        return isImported() ? recording.isGoalReached() : remaining() == 0;
    }

    /** Tells whether the game has ended in another way than by a brick that topped out. */
    boolean hasEnded() {
        return isGoalReached() || won || recording.hasEnded();
    }

    /** Tells whether the game was played elsewhere, so that its log {@linkplain Recorded states} its figures. Internal. */
    public boolean isImported() {
        return recording.isOn();
    }

    /** Returns the ways in which an imported game's rules differ from our league rules. Internal. */
    public List<RuleDifference> ruleDifferences() {
        return recording.differences();
    }

    Recording recording() {
        return recording;
    }

    /** Returns the separate attacks that make up the attack of the last lock. */
    List<Integer> lastAttacks() {
        return lastAttacks;
    }

    /** Returns how many of the cleared rows were garbage. Internal. */
    public int garbageLines() {
        return garbageLines;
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
        if (kind == MoveKind.BEGIN_RECORD && !hasMoved) {
            recording.begin(Move.operand(code));
        }
        hasMoved = true;
    }

    /** Scores a brick that has locked and cleared these rows. A seek repeats this thousands of times, so it avoids streams. */
    GameEvent.Locked countLock(TetrisBrick brick, List<Well.Row> rows, Spin spin, boolean perfect) {
        int dug = 0;
        for (Well.Row row : rows) {
            dug += row.colors().contains(Well.GARBAGE) ? 1 : 0;
        }
        GameEvent.Locked lock =
                isImported() ? statedLock(brick, rows, perfect) : judgeLock(brick, rows, spin, perfect, dug > 0);
        score += lock.points();
        attack += lock.attack();
        garbageLines += dug;
        countLines(rows.size());
        bricks++;
        highlights = highlights.after(lock.clear());
        return lock;
    }

    /** Works out what a lock earns under the game's rules, and advances the streak. */
    private GameEvent.Locked judgeLock(
            TetrisBrick brick, List<Well.Row> rows, Spin spin, boolean perfect, boolean dug) {
        Scoring scoring = setup.rules().scoring();
        Clear clear = streak.clear(scoring, rows.size(), spin, perfect);
        lastAttacks = scoring.attacks(clear, streak, dug, setup.mode().hasRival() ? steps : 0);
        streak = streak.after(scoring, rows.size(), spin, perfect);
        int total = 0;
        for (int rowsOfGarbage : lastAttacks) {
            total += rowsOfGarbage;
        }
        return new GameEvent.Locked(brick, rows, clear, (long) scoring.points(clear) * level, total);
    }

    /** Takes what a lock earns, and the back-to-back chain, from what the log of an imported game has stated. */
    private GameEvent.Locked statedLock(TetrisBrick brick, List<Well.Row> rows, boolean perfect) {
        boolean cleared = !rows.isEmpty();
        int chain = recording.value(Figure.CHAIN);
        Clear clear = new Clear(rows.size(), recording.spin(), cleared && chain > 1, cleared ? combo() : 0, perfect);
        streak = new Streak(cleared ? combo() + 1 : 0, chain);
        return new GameEvent.Locked(brick, rows, clear, recording.value(Figure.POINTS), recording.value(Figure.ATTACK));
    }

    private void countLines(int cleared) {
        int perLevel = setup.rules().scoring().linesPerLevel();
        if (perLevel > 0 && !setup.mode().staysAtLevelOne() && !isImported()) {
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
