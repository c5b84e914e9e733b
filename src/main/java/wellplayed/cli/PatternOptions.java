package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.training.Coverage;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** The options that say which queues are tried, and how their bricks may move. */
final class PatternOptions {
    private static final int MAX_MEGABYTES = 8;

    @Option(
            names = "--pattern",
            paramLabel = "P",
            description = "Queues as solution-finder writes them, such as I,*p4 or [SZO]p2[^T];*!")
    private @Nullable String pattern;

    @Option(names = "--patterns", paramLabel = "FILE", description = "A file of such patterns, one to a line.")
    private @Nullable Path file;

    @Option(names = "--failed", description = "Also list the queues that fail.")
    private boolean listsFailed;

    @Option(names = "--no-hold", description = "Play the pieces in queue order, without hold.")
    private boolean noHold;

    @Option(names = "--half-turns", description = "Allow 180-degree rotations.")
    private boolean halfTurns;

    @Option(
            names = "--rules",
            paramLabel = "R",
            completionCandidates = SetupOptions.RuleNames.class,
            description = "Whose kicks apply: modern (default), classic, or league, which has half turns.")
    private RuleSet rules = RuleSet.MODERN;

    /** Returns how many of the two ways to give a pattern are used. */
    int given() {
        return (pattern == null ? 0 : 1) + (file == null ? 0 : 1);
    }

    boolean listsFailed() {
        return listsFailed;
    }

    boolean hasHold() {
        return !noHold && rules.has(Property.HOLD);
    }

    Movement movement() {
        return new Movement(rules, halfTurns || rules.name().equals(RuleSet.LEAGUE.name()));
    }

    /** Lists the queues, which are those of one bag if no pattern is given. */
    List<List<Shape>> queues(BaseCommand command, int usable) throws IOException {
        String text = Objects.toString(pattern, "*!");
        return file == null
                ? command.fromArguments(() -> QueuePattern.parse(text).queues(usable))
                : read(file, content -> QueuePattern.parse(content).queues(usable));
    }

    /** Reads and parses a text file. A failure of either names the file. */
    static <T> T read(Path file, Function<String, T> parser) throws IOException {
        try {
            return parser.apply(SafeFiles.readText(file, MAX_MEGABYTES));
        } catch (IOException e) {
            throw Errors.io("error.cli.unusable", file, SafeFiles.reason(e));
        } catch (IllegalArgumentException e) {
            throw Errors.io("error.cli.unusable", file, e.getMessage());
        }
    }

    /** Tries the queues, with a line of progress. */
    static Coverage cover(Terminal terminal, List<List<Shape>> queues, Predicate<List<Shape>> succeeds) {
        AtomicInteger done = new AtomicInteger();
        ProgressLine line = new ProgressLine(terminal, seconds -> done + " of " + queues.size() + " queues");
        try (line) {
            return Coverage.of(queues, succeeds, count -> {
                done.lazySet(count);
                return true;
            });
        }
    }

    /** Adds the share, with the text of this key, and the queues that fail if they were asked for. */
    void describe(Coverage coverage, String key, Map<String, @Nullable Object> fields, List<String> lines) {
        fields.put("solved", coverage.solved());
        fields.put("queues", coverage.queues());
        lines.add(Text.get(key, coverage.solved(), coverage.queues(), coverage.share(coverage.solved())));
        if (listsFailed) {
            fields.put("failed", coverage.failed());
            lines.add(Text.get("clear.failed", coverage.failed().size()));
            lines.addAll(coverage.failed());
        }
    }
}
