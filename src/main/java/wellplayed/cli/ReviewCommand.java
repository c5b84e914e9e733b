package wellplayed.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.review.HtmlDocument;
import wellplayed.tetris.review.Lesson;
import wellplayed.tetris.review.MatchLesson;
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

    @Option(names = "--piece", paramLabel = "N", description = "Print only this piece, counted from 1.")
    private @Nullable Integer piece;

    @Option(names = "--best", paramLabel = "FILE", description = "A sprint to compare a sprint's splits with.")
    private @Nullable Path best;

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
        } else if (piece != null || best != null) {
            throw usageError(piece != null ? "review.pieceOfMatch" : "review.bestNotSprint");
        }
        List<MatchLesson.Side> sides = new ArrayList<>();
        try (ProgressLine progress =
                progress(games.stream().map(ImportedGame::game).toList())) {
            for (ImportedGame game : games) {
                sides.add(new MatchLesson.Side(
                        game.round(), game.player(), lessonOf(overviewOf(game.game()), threadCount)));
            }
        }
        reportMatch(new MatchLesson(sides), replay.refused());
        if (!replay.refused().isEmpty()) {
            throw Errors.io("tetrio.verify.failed", replay.refused().size(), file);
        }
    }

    private void reportMatch(MatchLesson match, List<RefusedGame> refused) throws IOException {
        List<String> remarks = refused.stream().map(RefusedGame::describe).toList();
        List<String> lines = new ArrayList<>();
        Report text = new Report(new TextDocument(lines::add));
        text.match(match, remarks);
        if (html == null) {
            text.games(match);
            text.key(match.sides().stream().map(MatchLesson.Side::lesson).toList());
        } else {
            lines.addAll(write(html, HtmlDocument.of(match, remarks)));
        }
        Map<String, Object> fields = ReviewJson.fields(match);
        fields.put("refused", refused);
        report(fields, lines.subList(1, lines.size()));
    }

    /** Prints the overview at once, so that there is something to read while the coach works. */
    private void reviewGame(TetrisGame game, int threadCount) throws IOException {
        Overview overview = overviewOf(game);
        if (piece != null && (piece < 1 || piece > overview.turns().size())) {
            throw usageError("review.noSuchPiece", piece, overview.turns().size());
        }
        List<Turn> bestTurns = best == null ? List.of() : Turn.allOf(loadBest(best, game));
        if (!json) {
            new Report(new TextDocument(terminal().out()::println)).overview(overview);
            terminal().out().flush();
        }
        Lesson lesson;
        try (ProgressLine progress = progress(List.of(game))) {
            lesson = lessonOf(overview, threadCount).against(bestTurns);
        }
        List<String> lines = new ArrayList<>();
        Report text = new Report(new TextDocument(lines::add));
        if (piece != null) {
            text.moment(lesson.momentOf(piece));
        } else if (html == null) {
            text.lesson(lesson);
            text.key(List.of(lesson));
        } else {
            text.advice(lesson);
        }
        if (html != null) {
            lines.addAll(write(html, HtmlDocument.of(lesson)));
        }
        report(ReviewJson.fields(lesson), lines);
    }

    /** Writes the page, and returns the lines that say where it is. */
    private static List<String> write(Path page, String text) throws IOException {
        Saves.write(page, () -> SafeFiles.write(page, text));
        return List.of("", Text.get("review.written", page));
    }

    private Overview overviewOf(TetrisGame game) throws IOException {
        try {
            return Overview.of(game);
        } catch (IllegalArgumentException e) {
            throw new IOException(Text.get("error.review.failed", file, e.getMessage()), e);
        }
    }

    private TetrisGame loadBest(Path path, TetrisGame reviewed) throws IOException {
        Stream<TetrisGame> games = TetrioFile.isReplay(path)
                ? Saves.loadReplay(path).games().stream().map(ImportedGame::game)
                : Stream.of(Saves.load(path));
        return games.filter(game -> isSprint(game) && game.getTally().isGoalReached() && isSprint(reviewed))
                .filter(Review::isPossible)
                .findFirst()
                .orElseThrow(() -> usageError("review.bestNotSprint"));
    }

    private static boolean isSprint(TetrisGame game) {
        return game.getSetup().mode() == Mode.SPRINT;
    }

    private ProgressLine progress(List<TetrisGame> games) {
        int total = games.stream().mapToInt(game -> game.getTally().bricks()).sum();
        return new ProgressLine(terminal(), seconds -> done.get() + " of " + total + " pieces");
    }

    private Lesson lessonOf(Overview overview, int threadCount) {
        return Lesson.of(overview, threadCount, bricks -> done.incrementAndGet() > 0)
                .orElseThrow();
    }
}
