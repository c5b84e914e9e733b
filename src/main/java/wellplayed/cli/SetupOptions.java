package wellplayed.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

/** The options that choose a Tetris game. */
final class SetupOptions {
    @Option(names = "--rules", paramLabel = "R", description = "classic or modern (default: the mode's, else classic).")
    @Nullable
    RuleSet rules;

    @Option(
            names = "--mode",
            paramLabel = "M",
            description = "classic, marathon, endless, sprint, ultra, dig, practice or versus.")
    @Nullable
    Mode mode;

    @Option(names = "--level", paramLabel = "N", description = "The level to start from (default: 1).")
    @Nullable
    Integer level;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Deal the same bricks each time. Such a game is not ranked.")
    @Nullable
    Long seed;

    boolean isAnyGiven() {
        return rules != null || mode != null || level != null || seed != null;
    }

    Setup toSetup() {
        Mode played = mode != null ? mode : RuleSet.MODERN.equals(rules) ? Mode.ENDLESS : Mode.CLASSIC;
        return Setup.of(rules == null ? played.rules().get(0) : rules, played, seed == null ? Setup.randomSeed() : seed)
                .withLevel(level == null ? 1 : level);
    }
}
