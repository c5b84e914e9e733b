package wellplayed.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

@Command(
        name = "pc",
        description = "Finds a perfect clear for a queue, or the share of a pattern's queues that have one.",
        footer = {
            "  wellplayed tetris pc --queue IOLJSZTIOLJ",
            "  wellplayed tetris pc --well \"###.....##/###....###/###...####/###....###\" --pattern \"I,*p4\""
        })
final class PerfectClearCommand extends ReportCommand {
    private static final int DEFAULT_HEIGHT = 4;

    @Option(names = "--well", paramLabel = "BOARD", description = WELL_HELP)
    private String well = "-";

    @Option(
            names = "--height",
            paramLabel = "N",
            description = "The rows to clear, full ones included: 1 to 6 (default: 4).")
    private int height = DEFAULT_HEIGHT;

    @Option(names = "--queue", paramLabel = "QUEUE", description = "The pieces, in order.")
    private @Nullable String queue;

    @Option(
            names = "--pattern",
            paramLabel = "P",
            description = "Parts such as T, *p4, [SZO]p2 and [IJL]!, joined by commas.")
    private @Nullable String pattern;

    @Option(names = "--no-hold", description = "Play the pieces in queue order, without hold.")
    private boolean noHold;

    @Override
    void run() {
        Well stack = fromArguments(() -> Notation.toWell(well, terminal()::warn));
        PerfectClear search = fromArguments(() -> new PerfectClear(stack, height, !noHold));
        String bricks = queue;
        String queues = pattern;
        if (bricks != null && queues == null) {
            solve(search, fromArguments(() -> Notation.parseQueue(bricks)));
        } else if (queues != null && bricks == null) {
            count(search, fromArguments(() -> QueuePattern.parse(queues)));
        } else {
            throw usageError("error.pc.queueOrPattern");
        }
    }

    private void solve(PerfectClear search, List<Shape> bricks) {
        List<Placement> solution = withProgress(seconds -> "Searching for " + seconds + " s", () -> search.find(bricks))
                .orElse(List.of());
        Well stack = search.startingWell();
        List<FumenPage> pages = new ArrayList<>();
        List<String> lines = new ArrayList<>();
        for (Placement placement : solution) {
            Shape shape = placement.shape();
            pages.add(new FumenPage(stack.toRows(), Optional.of(new FumenPage.Brick(shape, placement.cells())), ""));
            lines.add(pages.size() + ". " + shape.letter());
            lines.addAll(StateReport.picture(stack, placement.cells(), shape.letter(), search.rowsToClear()));
            placement.appliedTo(stack);
        }
        if (search.rowsToClear() == 0) {
            pages.add(new FumenPage(List.of(), Optional.empty(), ""));
            lines.add(Text.get("pc.done"));
        }
        String fumen = pages.isEmpty() ? null : Fumen.encode(pages);
        lines.add(fumen == null ? whyNone(search, bricks.size()) : fumen);
        report(Collections.singletonMap("fumen", fumen), lines);
    }

    private String whyNone(PerfectClear search, int bricks) {
        if (search.bricksNeeded() == 0) {
            return Text.get("pc.unfillable", height);
        }
        return bricks < search.bricksNeeded()
                ? Text.get("pc.shortQueue", search.bricksNeeded())
                : Text.get("pc.unsolved", height);
    }

    private void count(PerfectClear search, QueuePattern queues) {
        AtomicInteger done = new AtomicInteger();
        int size = queues.size();
        long solved = withProgress(
                seconds -> done + " of " + size + " queues",
                () -> IntStream.range(0, size)
                        .filter(number -> search.exists(queues.queue(done.getAndIncrement())))
                        .count());
        Map<String, Number> fields = new LinkedHashMap<>();
        fields.put("solved", solved);
        fields.put("queues", size);
        report(fields, List.of(Text.get("pc.share", solved, size, Text.percent((double) solved / size, 2))));
    }

    private <T> T withProgress(IntFunction<String> text, Supplier<T> search) {
        ProgressLine line = new ProgressLine(terminal(), text);
        try (line) {
            return search.get();
        }
    }
}
