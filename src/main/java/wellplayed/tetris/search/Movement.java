package wellplayed.tetris.search;

import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;

/** The ways in which a search may move a brick: the kicks and spins of a rule set, with or without half turns. */
public record Movement(RuleSet rules, boolean halfTurns) {
    /** Quarter turns with SRS kicks. Published perfect-clear rates assume these. */
    public static final Movement SRS = new Movement(RuleSet.MODERN, false);

    public Movement {
        halfTurns &= rules.has(Property.HALF_TURN);
    }

    /** Returns all that a player can do under some rules. */
    public static Movement of(RuleSet rules) {
        return new Movement(rules, true);
    }

    public MoveGenerator newGenerator() {
        return new MoveGenerator(rules, Setup.ROWS, halfTurns);
    }
}
