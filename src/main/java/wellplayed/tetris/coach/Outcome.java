package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.SpawnRule;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;

/**
 * The visible results of one placement.
 *
 * @param lines the number of rows that it clears
 * @param dug how many of those rows are garbage in dig mode
 * @param surge the rows of garbage that it releases by breaking a back-to-back chain
 * @param after the situation after it
 */
record Outcome(Placement placement, int lines, int dug, int surge, Situation after, StackProfile profile) {
    static Outcome of(Situation situation, Placement placement) {
        Well well = situation.well();
        well.place(placement.brick());
        int lines = well.removeFullRows().size();
        Situation after = situation.after(placement);
        int dug = situation.counters().toDig() - after.counters().toDig();
        Streak streak = situation.counters().streak();
        int surge = after.isBackToBackReady() ? 0 : situation.rules().scoring().surge(streak);
        return new Outcome(placement, lines, dug, surge, after, new StackProfile(well));
    }

    /** Returns the outcome of each placement of a line, played in order. */
    static List<Outcome> ofLine(Situation situation, List<Placement> line) {
        List<Outcome> outcomes = new ArrayList<>();
        Situation current = situation;
        for (Placement placement : line) {
            Outcome outcome = of(current, placement);
            outcomes.add(outcome);
            current = outcome.after();
        }
        return outcomes;
    }

    /** Tells whether it clears lines with a full T-spin. */
    boolean isSpinClear() {
        return lines > 0 && placement.spin() == Spin.FULL;
    }

    /** Tells whether it clears lines in a way that counts for back-to-back. */
    boolean keepsChain() {
        return lines > 0 && after.isBackToBackReady();
    }

    /** Tells whether this placement tops out, or blocks the spawn of the next brick if that is known. */
    boolean topsOut() {
        Well well = profile.well();
        SpawnRule spawnRule = after.rules().spawnRule();
        boolean isBlocked =
                after.queue().stream().limit(1).anyMatch(next -> !well.fits(spawnRule.newBrick(next, well), 0, 0));
        boolean clutch = lines > 0 && after.rules().has(Property.CLUTCH);
        return spawnRule.isOut(placement.cells().get(0).y(), well.height(), well.rows()) || (isBlocked && !clutch);
    }
}
