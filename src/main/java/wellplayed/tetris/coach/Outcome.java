package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.SpawnRule;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * The visible results of one placement.
 *
 * @param rows the rows that it clears, as they were before their removal
 * @param attack the rows of garbage that it sends or cancels
 */
public record Outcome(
        Situation before, Placement placement, List<Well.Row> rows, Clear clear, int attack, Situation after) {
    public static Outcome of(Situation situation, Placement placement) {
        Well well = situation.well();
        well.place(placement.brick());
        List<Well.Row> rows = well.removeFullRows();
        Scoring scoring = situation.rules().scoring();
        Streak streak = situation.counters().streak();
        Clear clear = streak.clear(scoring, rows.size(), placement.spin(), well.height() == 0);
        int attack = scoring.attacks(clear, streak, garbageAmong(rows) > 0, 0).stream()
                .mapToInt(Integer::intValue)
                .sum();
        return new Outcome(situation, placement, rows, clear, attack, situation.after(placement));
    }

    /** Returns the outcome of each placement of a line, played in order. */
    public static List<Outcome> ofLine(Situation situation, List<Placement> line) {
        List<Outcome> outcomes = new ArrayList<>();
        Situation current = situation;
        for (Placement placement : line) {
            Outcome outcome = of(current, placement);
            outcomes.add(outcome);
            current = outcome.after();
        }
        return outcomes;
    }

    private static int garbageAmong(List<Well.Row> rows) {
        return (int)
                rows.stream().filter(row -> row.colors().contains(Well.GARBAGE)).count();
    }

    public int lines() {
        return rows.size();
    }

    /** Returns its points at level 1. */
    public int points() {
        return before.rules().scoring().points(clear);
    }

    /** Returns the name of its clear, such as "T-spin Double". It is empty if nothing is cleared. */
    public String clearName() {
        String lines = Text.get("clear.lines." + Math.min(lines(), Clear.MOST_LINES));
        if (lines() == 0 || placement.spin() == Spin.NONE) {
            return lines;
        }
        return Text.get(placement.spin() == Spin.FULL ? "clear.spin" : "clear.mini", placement.shape(), lines);
    }

    /** Returns how many of the cleared rows are garbage. */
    int dug() {
        return garbageAmong(rows);
    }

    /** Returns the rows that it releases by breaking a back-to-back chain. */
    public int surge() {
        return after.isBackToBackReady()
                ? 0
                : before.rules().scoring().surge(before.counters().streak());
    }

    /** Tells whether another outcome leaves the same cells and bricks to play, and the same streak if that counts. */
    boolean leadsWhere(Outcome other, boolean streakCounts) {
        return Bitboard.of(after.well()).fingerprint(0)
                        == Bitboard.of(other.after.well()).fingerprint(0)
                && after.hold().equals(other.after.hold())
                && after.queue().equals(other.after.queue())
                && after.counters().rowsLeft() == other.after.counters().rowsLeft()
                && (!streakCounts
                        || after.counters()
                                .streak()
                                .equals(other.after.counters().streak()));
    }

    public StackProfile profile() {
        return new StackProfile(after.well());
    }

    /** Tells whether it leaves more holes than there were. */
    public boolean addsHoles() {
        return profile().holeCount() > new StackProfile(before.well()).holeCount();
    }

    /** Tells whether it clears lines with a full T-spin. */
    boolean isSpinClear() {
        return lines() > 0 && placement.spin() == Spin.FULL;
    }

    boolean isTetris() {
        return lines() >= Clear.MOST_LINES;
    }

    /** Tells whether it clears lines in a way that counts for back-to-back. */
    boolean keepsChain() {
        return lines() > 0 && after.isBackToBackReady();
    }

    boolean breaksChain() {
        return before.isBackToBackReady() && !after.isBackToBackReady();
    }

    /** Tells whether this placement tops out, or blocks the spawn of the next brick if that is known. */
    boolean topsOut() {
        Well well = after.well();
        SpawnRule spawnRule = after.rules().spawnRule();
        boolean isBlocked =
                after.queue().stream().limit(1).anyMatch(next -> !well.fits(spawnRule.newBrick(next, well), 0, 0));
        boolean clutch = lines() > 0 && after.rules().has(Property.CLUTCH);
        return spawnRule.isOut(placement.cells().get(0).y(), well.height(), well.rows()) || (isBlocked && !clutch);
    }
}
