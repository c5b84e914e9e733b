package wellplayed.tetris.bot;

import java.util.Locale;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;

/** What the bot optimizes. Each objective has its own column in the table of {@link Weights}. */
public enum Objective {
    /** Survival, and points under the classic scoring. */
    CLASSIC,
    /** Attack and safety. */
    VERSUS,
    /** The same for a bot that is not told about incoming garbage, and so keeps its stack lower. */
    BLIND,
    /** Attack and safety under league rules, where spins of every shape keep a chain that charges a surge. */
    LEAGUE,
    SCORE,
    /** A clean stack, without tucks or spins, that wastes no brick. */
    SPRINT,
    /** As few bricks as possible for each garbage row. */
    DIG;

    public static Objective of(Setup setup) {
        Mode mode = setup.mode();
        if (!setup.rules().has(Property.MODERN)) {
            return CLASSIC;
        } else if (mode.isRace()) {
            return mode.goal().measure() == Goal.Measure.GARBAGE_ROWS ? DIG : SPRINT;
        }
        return mode.hasRival() ? versusUnder(setup.rules()) : SCORE;
    }

    /** Returns the objective of a game against a rival. */
    public static Objective versusUnder(RuleSet rules) {
        return rules.name().equals(RuleSet.LEAGUE.name()) ? LEAGUE : VERSUS;
    }

    /** Returns the name of its column in the table. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Weights weights() {
        return weightsWith(Weights.named(id()));
    }

    /** Returns the full weights for a column. The classic column is added to the survival weights. */
    public Weights weightsWith(Weights column) {
        return this == CLASSIC ? column.plus(Weights.named(Survival.OURS)) : column;
    }
}
