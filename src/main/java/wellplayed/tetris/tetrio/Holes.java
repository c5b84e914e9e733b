package wellplayed.tetris.tetrio;

import wellplayed.tetris.rules.Setup;

/**
 * Chooses the column of the hole in each row of garbage. Every draw counts, even one whose result is not used, since it
 * moves the generator on.
 */
final class Holes {
    private static final int FIRST_VERSION_WITH_GENERATOR = 18;
    private static final int FIRST_VERSION_ROLLING_ON_CANCEL = 19;
    private static final int NONE = -1;

    private final Options options;
    private final Variants variants;
    private final ParkMiller random;
    private int column = NONE;

    /** True from the roll at the end of a packet until the next row. */
    private boolean justRolled;

    Holes(Options options, Variants variants) {
        this.options = options;
        this.variants = variants;
        random = new ParkMiller(options.seed);
    }

    /** Returns the hole of the next row. Old files state it, so pass the column of the row's attack. */
    int next(int stated) {
        if (options.version < FIRST_VERSION_WITH_GENERATOR && stated != Event.Attack.UNKNOWN) {
            return stated;
        }
        if (column == NONE || (random.draw() < options.garbage.changeWithin() && !(justRolled && hasLateRules()))) {
            column = random.below(Setup.COLS);
        }
        justRolled = false;
        return column;
    }

    /** The last row of a packet has come in. */
    void packetEntered() {
        if (random.draw() < options.garbage.changeBetween()) {
            column = random.below(Setup.COLS);
            justRolled = true;
        }
    }

    /** The last row of a packet has been cancelled. */
    void packetCancelled() {
        if (hasLateRules()) {
            packetEntered();
        }
    }

    private boolean hasLateRules() {
        return options.version >= FIRST_VERSION_ROLLING_ON_CANCEL && !variants.applies(Variant.EARLY_HOLES);
    }
}
