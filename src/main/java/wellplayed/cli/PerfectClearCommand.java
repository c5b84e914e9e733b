package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FieldFile;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.search.Solution;
import wellplayed.tetris.training.Coverage;
import wellplayed.text.Text;

@Command(
        name = "pc",
        description = "Finds a perfect clear for a queue, or the share of a pattern's queues that have one.",
        footer = {
            "  wellplayed tetris pc --queue IOLJSZTIOLJ",
            "  wellplayed tetris pc --well \"###.....##/###....###/###...####/###....###\" --pattern \"I,*p4\"",
            "  wellplayed tetris pc --field field.txt --patterns patterns.txt --failed --solutions"
        })
final class PerfectClearCommand extends ReportCommand {
    @Option(names = "--well", paramLabel = "BOARD", description = WELL_HELP)
    private @Nullable String well;

    @Option(
            names = "--field",
            paramLabel = "FILE",
            description = "The height and the board, as in solution-finder's field.txt.")
    private @Nullable Path field;

    @Option(
            names = "--height",
            paramLabel = "N",
            description = "The rows to clear, full ones included: 1 to 6 (default: the file's, else 4).")
    private @Nullable Integer givenHeight;

    @Option(names = "--queue", paramLabel = "QUEUE", description = "The pieces, in order.")
    private @Nullable String queue;

    @Mixin
    private PatternOptions patterns = new PatternOptions();

    @Option(names = "--solutions", description = "Also list every distinct solution, with the share that it covers.")
    private boolean listsSolutions;

    private int height;

    @Override
    void run() throws IOException {
        FieldFile board = readBoard();
        height = Optional.ofNullable(givenHeight).or(board::height).orElse(PerfectClear.USUAL_HEIGHT);
        PerfectClear search =
                fromArguments(() -> new PerfectClear(board.well(), height, patterns.hasHold(), patterns.movement()));
        String bricks = queue;
        if (patterns.given() != (bricks == null ? 1 : 0)) {
            throw usageError("error.pc.queueOrPattern");
        } else if (bricks == null) {
            count(search, patterns.queues(this, search.bricksUsable()));
        } else if (listsSolutions || patterns.listsFailed()) {
            throw usageError("error.pc.needsPattern");
        } else {
            solve(search, fromArguments(() -> Notation.parseQueue(bricks)));
        }
    }

    private FieldFile readBoard() throws IOException {
        if (field == null) {
            Well stack = fromArguments(() -> Notation.toWell(Objects.toString(well, "-"), terminal()::warn));
            return new FieldFile(stack, Optional.empty());
        } else if (well != null) {
            throw usageError("error.pc.wellOrField");
        }
        return PatternOptions.read(field, text -> FieldFile.parse(text, terminal()::warn));
    }

    private void solve(PerfectClear search, List<Shape> bricks) {
        List<Placement> solution = withProgress(() -> search.find(bricks)).orElse(List.of());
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

    private void count(PerfectClear search, List<List<Shape>> queues) {
        // The solutions come first, since there may be too many of them.
        List<Solution> solutions = listsSolutions
                ? fromArguments(() -> withProgress(() -> Solution.allOf(search, queues, () -> false)))
                : List.of();
        Coverage coverage = PatternOptions.cover(terminal(), queues, search::exists);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        List<String> lines = new ArrayList<>();
        patterns.describe(coverage, "pc.share", fields, lines);
        if (search.bricksNeeded() == 0 || queues.stream().allMatch(bricks -> bricks.size() < search.bricksNeeded())) {
            lines.add(whyNone(search, 0));
        }
        if (listsSolutions) {
            String fumen = solutions.isEmpty() ? null : fromArguments(() -> coverage.fumenOf(solutions));
            fields.put(
                    "solutions",
                    solutions.stream().map(PerfectClearCommand::fieldsOf).toList());
            fields.put("fumen", fumen);
            lines.add(Text.get("clear.solutions", solutions.size()));
            for (Solution each : solutions) {
                lines.add(Text.get("clear.covers", coverage.share(each.queues()), each.queues(), coverage.queues()));
                lines.addAll(StateReport.picture(each.arrangement().picture(), List.of(), ' ', 0));
            }
            Optional.ofNullable(fumen).ifPresent(lines::add);
        }
        report(fields, lines);
    }

    private static Map<String, Object> fieldsOf(Solution solution) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("queues", solution.queues());
        fields.put("well", solution.arrangement().picture().toRows());
        fields.put(
                "bricks",
                solution.arrangement().parts().stream()
                        .map(part -> StateReport.brick(part.shape(), part.cells()))
                        .toList());
        return fields;
    }

    private <T> T withProgress(Supplier<T> search) {
        ProgressLine line = new ProgressLine(terminal(), seconds -> "Searching for " + seconds + " s");
        try (line) {
            return search.get();
        }
    }
}
