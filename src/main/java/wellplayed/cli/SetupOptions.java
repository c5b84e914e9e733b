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
            description = "classic or modern (default: the mode's, else classic).")
    @Nullable
    RuleSet rules;

    @Option(
            names = "--mode",
            paramLabel = "M",
            completionCandidates = ModeNames.class,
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
        Mode played =
                mode != null ? mode : rules != null && rules.has(RuleSet.Property.MODERN) ? Mode.ENDLESS : Mode.CLASSIC;
        return Setup.of(rules == null ? played.rules().get(0) : rules, played, seed == null ? Setup.randomSeed() : seed)
                .withLevel(level == null ? 1 : level);
    }

    /** What a shell offers for {@code --rules}. */
    static final class RuleNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return RuleSet.ALL.stream().map(RuleSet::name).distinct().iterator();
        }
    }

    /** What a shell offers for {@code --mode}. */
    static final class ModeNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Mode.values()).map(Mode::id).iterator();
        }
    }
}
