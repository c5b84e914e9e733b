package wellplayed.tetris.session;

import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;

/** The rules that the player can choose for the solo modes, versus and practice. Internal. */
public enum ChosenRules {
    MODERN,
    LEAGUE;

    public RuleSet ruleSet() {
        return switch (this) {
            case MODERN -> RuleSet.MODERN;
            case LEAGUE -> RuleSet.LEAGUE;
        };
    }

    /** Returns the rules under which a mode is played: these, or the mode's own if it does not allow them. */
    public RuleSet forMode(Mode mode) {
        return mode.rules().contains(ruleSet()) ? ruleSet() : mode.rules().get(0);
    }
}
