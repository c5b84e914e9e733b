package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.text.Errors;
import wellplayed.text.Text;

@Command(
        name = "review",
        description = "Grades every placement of a saved game or a TETR.IO replay, and shows better ones.",
        footer = {
            "  wellplayed tetris review monday.wpgame --html monday.html",
            "  wellplayed tetris review match.ttrm --round 2 --player NAME"
        })
final class ReviewCommand extends ReportCommand {
    @Parameters(paramLabel = "FILE", description = "The saved game, or a .ttr or .ttrm file.")
    private Path file = Path.of("");

    @Option(names = "--html", paramLabel = "OUT", description = "Write the review as one HTML page, with pictures.")
    private @Nullable Path html;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Mixin
    private GameChoice choice = new GameChoice();

    private final AtomicInteger done = new AtomicInteger();

    @Override
    void run() throws IOException {
        int threadCount = threads.count(this);
        Path page = html;
        if (page != null && Files.exists(page) && Files.exists(file) && Files.isSameFile(page, file)) {
            throw usageError("error.review.overwrite");
        }
        if (TetrioFile.isReplay(file)) {
            reviewReplay(choice.narrow(Saves.loadReplay(file), this), threadCount);
        } else if (choice.isAnyGiven()) {
            throw usageError("tetrio.review.notReplay");
        } else {
            reviewGame(Saves.load(file), threadCount);
        }
    }

    private void reviewReplay(ImportedReplay replay, int threadCount) throws IOException {
        List<ImportedGame> games = replay.games();
        if (games.isEmpty()) {
            throw Errors.io("error.review.failed", file, replay.refused().get(0).reason());
        } else if (games.size() == 1 && replay.refused().isEmpty()) {
            reviewGame(games.get(0).game(), threadCount);
            return;
        }
        List<Review> reviews = review(games.stream().map(ImportedGame::game).toList(), threadCount);
        MatchReview match = new MatchReview(
                IntStream.range(0, games.size())
                        .mapToObj(i -> new MatchReview.Game(games.get(i), reviews.get(i)))
                        .toList(),
                replay.refused());
        Path page = html;
        report(match.fields(), page == null ? match.lines() : write(page, match.page(), match.summary()));
        if (!replay.refused().isEmpty()) {
            throw Errors.io("tetrio.verify.failed", replay.refused().size(), file);
        }
    }

    private void reviewGame(TetrisGame game, int threadCount) throws IOException {
        Review review = review(List.of(game), threadCount).get(0);
        List<String> lines = ReviewReport.lines(review);
        Path page = html;
        report(
                ReviewReport.fields(review),
                page == null ? lines : write(page, ReviewPage.of(review), lines.subList(0, 2)));
    }

    /** Writes the page, and returns the lines to print: the summary, and where the page is. */
    private static List<String> write(Path page, String text, List<String> summary) throws IOException {
        Saves.write(page, () -> SafeFiles.write(page, text));
        return Stream.concat(summary.stream(), Stream.of("The review is in " + page + "."))
                .toList();
    }

    private List<Review> review(List<TetrisGame> games, int threadCount) throws IOException {
        int total = games.stream().mapToInt(game -> game.getTally().bricks()).sum();
        ProgressLine progress = new ProgressLine(terminal(), seconds -> done.get() + " of " + total + " pieces");
        IntPredicate onProgress = bricks -> {
            done.incrementAndGet();
            return true;
        };
        try (progress) {
            return games.stream()
                    .map(game -> Review.of(game, threadCount, onProgress).orElseThrow())
                    .toList();
        } catch (IllegalArgumentException e) {
            throw new IOException(Text.get("error.review.failed", file, e.getMessage()), e);
        }
    }
}
