package wellplayed.tetris.bot;

import java.util.Locale;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;

/** What the bot plays for. */
public enum Objective {
    /** Survival and the brief's points. */
    CLASSIC,
    /** Attack and safety. */
    VERSUS,
    SCORE,
    /** A clean stack, without tucks or spins, that wastes no brick. */
    SPRINT,
    /** Few bricks for each row of garbage. */
    DIG;

    public static Objective of(Setup setup) {
        Mode mode = setup.mode();
        if (!setup.rules().has(Property.MODERN)) {
            return CLASSIC;
        } else if (mode.isRace()) {
            return mode.goal().measure() == Goal.Measure.GARBAGE_ROWS ? DIG : SPRINT;
        }
        return mode.hasRival() ? VERSUS : SCORE;
    }

    /** Returns the name of its column of weights. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Weights weights() {
        return weightsWith(Weights.named(id()));
    }

    /** Returns the weights that a column gives: the classic one only adds to the evaluation for survival. */
    public Weights weightsWith(Weights column) {
        return this == CLASSIC ? column.plus(Weights.named(Survival.OURS)) : column;
    }
}
