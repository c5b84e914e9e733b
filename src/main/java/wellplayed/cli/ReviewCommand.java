package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.review.Findings;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.MatchFindings;
import wellplayed.tetris.review.MatchOverview;
import wellplayed.tetris.review.MatchOverview.Side;
import wellplayed.tetris.review.Overview;
import wellplayed.tetris.review.Report;
import wellplayed.tetris.review.ReviewJson;
import wellplayed.tetris.review.TextDocument;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.RefusedGame;
import wellplayed.tetris.tetrio.TetrioFile;
import wellplayed.text.Errors;
import wellplayed.text.Text;

@Command(
        name = "review",
        description = "Reviews a saved game or a TETR.IO replay: advice, the costliest errors, and better lines.",
        footer = {
            "  wellplayed tetris review monday.wpgame --html monday.html",
            "  wellplayed tetris review match.ttrm --round 2 --player NAME"
        })
final class ReviewCommand extends ReportCommand {
    @Parameters(paramLabel = "FILE", description = "The saved game, or a .ttr or .ttrm file.")
    private Path file = Path.of("");

    @Option(names = "--html", paramLabel = "OUT", description = "Write the review as one HTML page, with pictures.")
    private @Nullable Path html;

    @Option(names = "--piece", paramLabel = "N", description = "Show only this piece, counted from 1.")
    private @Nullable Integer piece;

    @Option(names = "--all", description = "Show every piece, and not only the moments that teach the most.")
    private boolean all;

    @Option(names = "--best", paramLabel = "FILE", description = "A sprint to compare a sprint's splits with.")
    private @Nullable Path best;

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Mixin
    private GameChoice choice = new GameChoice();

    @Override
    void run() throws IOException {
        int threadCount = threads.count(this);
        Path page = html;
        if (page != null && Files.exists(page) && Files.exists(file) && Files.isSameFile(page, file)) {
            throw usageError("error.review.overwrite");
        }
        if (piece != null && (all || json)) {
            throw usageError("review.pieceAlone");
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
        } else if (piece != null || best != null) {
            throw usageError(piece != null ? "review.pieceOfMatch" : "review.bestNotSprint");
        }
        reviewMatch(replay, threadCount);
        if (!replay.refused().isEmpty()) {
            throw Errors.io("tetrio.verify.failed", replay.refused().size(), file);
        }
    }

    private void reviewMatch(ImportedReplay replay, int threadCount) throws IOException {
        List<Side> sides = new ArrayList<>();
        for (ImportedGame game : replay.games()) {
            sides.add(new Side(game.round(), game.player(), overviewOf(game.game())));
        }
        MatchOverview overview = new MatchOverview(sides);
        List<String> remarks =
                replay.refused().stream().map(RefusedGame::describe).toList();
        Output output = new Output(Text.get("matchReview.title"), report -> report.overview(overview, remarks));
        MatchFindings match = new MatchFindings(
                overview, grade(sides.stream().map(Side::overview).toList(), threadCount));
        Map<String, Object> fields = ReviewJson.fields(match);
        fields.put("refused", replay.refused());
        output.finish(report -> report.findings(match), report -> report.advice(match), fields);
    }

    private void reviewGame(TetrisGame game, int threadCount) throws IOException {
        Overview overview = overviewOf(game).against(best == null ? List.of() : splitsOf(best, game));
        Integer number = piece;
        if (number != null && (number < 1 || number > overview.turns().size())) {
            throw usageError("review.noSuchPiece", number, overview.turns().size());
        }
        Output output = new Output(overview.title(), report -> report.overview(overview));
        Findings findings = grade(List.of(overview), threadCount).get(0);
        Consumer<Report> rest = number == null
                ? report -> report.findings(findings)
                : report -> report.moment(findings.momentOf(number));
        output.finish(rest, report -> report.advice(findings), ReviewJson.fields(findings));
    }

    private Overview overviewOf(TetrisGame game) throws IOException {
        try {
            return Overview.of(game);
        } catch (IllegalArgumentException e) {
            throw new IOException(Text.get("error.review.failed", file, e.getMessage()), e);
        }
    }

    private List<Long> splitsOf(Path path, TetrisGame reviewed) throws IOException {
        Stream<TetrisGame> games = TetrioFile.isReplay(path)
                ? Saves.loadReplay(path).games().stream().map(ImportedGame::game)
                : Stream.of(Saves.load(path));
        return games.filter(game -> isSprint(game) && game.getTally().isGoalReached() && isSprint(reviewed))
                .filter(Review::isPossible)
                .map(game -> Overview.of(game).splits())
                .findFirst()
                .orElseThrow(() -> usageError("review.bestNotSprint"));
    }

    private static boolean isSprint(TetrisGame game) {
        return game.getSetup().mode().family() == Mode.SPRINT;
    }

    private List<Findings> grade(List<Overview> games, int threadCount) {
        int total = games.stream().mapToInt(game -> game.turns().size()).sum();
        AtomicInteger done = new AtomicInteger();
        IntPredicate count = bricks -> {
            done.incrementAndGet();
            return true;
        };
        ProgressLine progress = new ProgressLine(terminal(), seconds -> Text.get("review.progress", done.get(), total));
        try (progress) {
            return games.stream()
                    .map(game -> Findings.of(game, threadCount, count).orElseThrow())
                    .toList();
        }
    }

    /** Sends a review to the terminal as text or JSON, and to the page if one was asked for. */
    private final class Output {
        private final Report text = new Report(new TextDocument(this::print), all);
        private final String title;
        private final Consumer<Report> overview;

        /** Prints the overview at once, so that there is something to read while the coach works. */
        Output(String title, Consumer<Report> overview) {
            this.title = title;
            this.overview = overview;
            print(title);
            overview.accept(text);
            terminal().out().flush();
        }

        /** Writes the {@code rest} of the review. If that goes to a page, the terminal gets only the {@code gist}. */
        void finish(Consumer<Report> rest, Consumer<Report> gist, Object fields) throws IOException {
            Path page = html;
            if (page == null) {
                rest.accept(text);
                text.key();
            } else {
                Saves.write(page, () -> SafeFiles.write(page, HtmlDocument.of(title, all, overview.andThen(rest))));
                gist.accept(text);
                print("");
                print(Text.get("review.written", page));
            }
            report(fields, List.of());
        }

        private void print(String line) {
            if (!json) {
                terminal().out().println(line);
            }
        }
    }
}
