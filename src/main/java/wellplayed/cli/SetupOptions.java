package wellplayed.cli;

import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

/** The options that choose a Tetris game. */
final class SetupOptions {
    @Option(
            names = "--rules",
            paramLabel = "R",
            completionCandidates = RuleNames.class,
            description = "classic, modern or league (default: the mode's, else classic).")
    private @Nullable RuleSet rules;

    @Option(
            names = "--mode",
            paramLabel = "M",
            completionCandidates = ModeNames.class,
            description =
                    "classic, marathon, endless, sprint, ultra, dig, practice or versus; or another length of a race:"
                            + " sprint20, sprint100, dig10, dig18 or dig100.")
    private @Nullable Mode mode;

    @Option(names = "--level", paramLabel = "N", description = "The starting level (default: 1).")
    private @Nullable Integer level;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Deal the same pieces each time. Such a game is not ranked.")
    private @Nullable Long seed;

    boolean isAnyGiven() {
        return isAnyButSeedGiven() || hasSeed();
    }

    boolean isAnyButSeedGiven() {
        return rules != null || mode != null || level != null;
    }

    boolean hasSeed() {
        return seed != null;
    }

    Setup toSetup() {
        return toSetup(Mode.CLASSIC);
    }

    /** {@code usual} is the mode if neither a mode nor rules are given. */
    Setup toSetup(Mode usual) {
        Mode byRules = rules == null ? usual : rules.has(RuleSet.Property.MODERN) ? Mode.ENDLESS : Mode.CLASSIC;
        Mode played = mode != null ? mode : byRules;
        return Setup.of(rules == null ? played.rules().get(0) : rules, played, seed == null ? Setup.randomSeed() : seed)
                .withLevel(level == null ? 1 : level);
    }

    /** The shell completions for {@code --rules}. */
    static final class RuleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RuleSet.ALL.stream().map(RuleSet::name).distinct().iterator();
        }
    }

    /** The shell completions for {@code --mode}. */
    static final class ModeNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Mode.values()).map(Mode::id).iterator();
        }
    }
}
