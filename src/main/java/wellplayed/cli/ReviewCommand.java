package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.ReviewPage;
import wellplayed.tetris.coach.ReviewReport;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Text;

@Command(
        name = "review",
        description = "Grades every placement of a saved game, and shows better ones.",
        footer = "  wellplayed tetris review monday.wpgame --html monday.html")
final class ReviewCommand extends ReportCommand {
    @Parameters(paramLabel = "FILE", description = "The saved game.")
    private Path file = Path.of("");

    @Option(names = "--html", paramLabel = "OUT", description = "Write the review as one HTML page, with pictures.")
    private @Nullable Path html;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    private volatile int done;

    @Override
    void run() throws IOException {
        int count = threads.count(this);
        TetrisGame game = Saves.load(file);
        Path page = html;
        if (page != null && Files.exists(page) && Files.isSameFile(page, file)) {
            throw usageError("error.review.overwrite");
        }
        Review review = review(game, count);
        List<String> lines = ReviewReport.lines(review);
        if (page != null) {
            Saves.write(page, () -> SafeFiles.write(page, ReviewPage.of(review)));
            lines = List.of(lines.get(0), lines.get(1), "The review is in " + page + ".");
        }
        report(ReviewReport.fields(review), lines);
    }

    private Review review(TetrisGame game, int count) throws IOException {
        ProgressLine progress = new ProgressLine(
                terminal(), seconds -> done + " of " + game.getTally().bricks() + " pieces");
        IntPredicate onProgress = bricks -> {
            done = bricks;
            return true;
        };
        try (progress) {
            return Review.of(game, count, onProgress).orElseThrow();
        } catch (IllegalArgumentException e) {
            throw new IOException(Text.get("error.review.failed", file, e.getMessage()), e);
        }
    }
}
