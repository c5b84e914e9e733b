package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Progress.Point;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class GameHistoryTest {
    private static final Optional<Mode> ALL = Optional.empty();

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    private GameArchive archive;
    private GameHistory history;

    @BeforeEach
    void open() {
        archive = new GameArchive(home, notices::add);
        history = archive.history();
    }

    private long keep(int seed, int pairs, boolean ranked, long second) throws IOException {
        Snapshot game = new Attempt(Games.finished(seed, pairs), "game " + seed, ranked).snapshot();
        archive.record(game, "=Zoë, A", Instant.ofEpochSecond(second));
        return history.all(Mode.CLASSIC).stream()
                .mapToLong(GameRecord::id)
                .max()
                .orElseThrow();
    }

    @Test
    void anEmptyFolderHasNoGamesAndStaysEmpty() throws IOException {
        assertThat(history.count(ALL)).isZero();
        assertThat(history.page(ALL, 0, 10)).isEmpty();
        assertThat(history.latestProgress()).isEqualTo(new Progress(Mode.CLASSIC, List.of(), List.of(), List.of()));
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void pagesGoByDateAndThenByTheOrderOfRecording() throws Exception {
        long second = keep(1, 0, true, 20);
        long third = keep(2, 0, true, 10);
        long first = keep(3, 0, true, 20);
        Archives.fill(home, 5);
        Optional<Mode> classic = Optional.of(Mode.CLASSIC);
        assertThat(List.of(history.count(ALL), history.count(classic))).containsExactly(8, 3);
        assertThat(history.page(classic, 0, 2)).extracting(GameRecord::id).containsExactly(first, second);
        assertThat(history.page(ALL, 6, 9)).extracting(GameRecord::id).containsExactly(second, third);
        assertThat(history.latestProgress().mode()).isEqualTo(Mode.SPRINT);
    }

    @Test
    void aDeletedGameIsGoneAndIsNeverRankedAgain() throws IOException {
        long id = keep(1, 1, true, 10);
        archive.delete(id);
        assertThat(history.count(ALL)).isZero();
        assertThatThrownBy(() -> archive.saved(id)).hasMessageContaining("has been deleted");
        keep(1, 1, true, 10);
        assertThat(history.page(ALL, 0, 9)).extracting(GameRecord::ranked).containsExactly(false);
    }

    @Test
    void aGameThatWasGivenUpIsRankedOnceWhenItIsTakenUpAgain() throws IOException {
        try (GameStore store = new GameStore(home, notices::add)) {
            Attempt begun = Attempt.ranked(Setup.classic(1));
            Games.play(begun.game(), "left drop");
            Archives.record(store, begun.snapshot(), "A");
            List<Long> places = new ArrayList<>();
            for (String moves : List.of("drop*99", "left drop*99")) {
                Attempt again = store.reopen(1);
                Stacker.play(again.game(), 20, 0); // A game needs a score to have a place.
                Games.play(again.game(), moves);
                places.add(Archives.record(store, again.snapshot(), "A").place());
            }
            assertThat(places).containsExactly(1L, 0L);
        }
    }

    @Test
    void fewGamesAreAPointEachEvenAtOneInstant() throws IOException {
        keep(1, 2, true, 10);
        keep(2, 1, false, 10);
        List<Point> points = history.progress(Mode.CLASSIC).points();
        assertThat(points).extracting(Point::merit).containsExactly(600.0, 300.0);
        assertThat(points).extracting(Point::kind).containsExactly(Progress.Kind.RANKED, Progress.Kind.UNRANKED);
        assertThat(points.get(0).pace()).isNaN();
    }

    @Test
    void thinningKeepsTheCountTheMeanAndTheBest() throws Exception {
        Archives.fill(home, 3000);
        List<GameRecord> completed =
                history.all(Mode.SPRINT).stream().filter(GameRecord::completed).toList();
        Progress progress = history.progress(Mode.SPRINT);
        assertThat(progress.points()).hasSizeBetween(Progress.MAX_POINTS / 2, Progress.MAX_POINTS);
        assertThat(progress.points()).extracting(Point::last).isSorted();
        assertThat(progress.games()).isEqualTo(completed.size());
        assertThat(Math.round(progress.points().stream()
                        .mapToDouble(point -> -point.merit() * point.games())
                        .sum()))
                .isEqualTo(completed.stream()
                        .mapToLong(game -> game.result().steps())
                        .sum());
        assertThat(progress.points().stream()
                        .filter(point -> point.kind() == Progress.Kind.RANKED)
                        .mapToLong(Point::best)
                        .max())
                .hasValue(-archive.bestOf(Leaderboard.of(Mode.SPRINT))
                        .orElseThrow()
                        .result()
                        .steps());
    }

    @Test
    void aDamagedRowIsLeftOut() throws Exception {
        Archives.fill(home, 5);
        Archives.execute(home, "UPDATE games SET played = 'never' WHERE id = 2");
        assertThat(history.progress(Mode.SPRINT).games()).isEqualTo(4);
        assertThat(history.page(ALL, 0, 9)).hasSize(4);
        assertThat(notices).singleElement().asString().contains("played");
    }

    @Test
    void theCsvHasEveryGameWithTheBestSoFar() throws IOException {
        keep(1, 3, false, 0);
        keep(2, 2, true, 60);
        keep(3, 1, true, 120);
        List<String> lines = CsvExport.of(history.all(Mode.CLASSIC)).lines().toList();
        assertThat(lines).hasSize(4);
        assertThat(lines.get(1))
                .startsWith("1970-01-01T00:00:00Z,\"'=Zoë, A\",classic,900,6,")
                .endsWith("true,false,,classic,false");
        assertThat(lines.subList(2, 4)).allMatch(line -> line.endsWith(",true,true,600,classic,false"));
    }

    @Test
    void aCourseHasThePaceAndTheHeightAfterEachBrick() throws IOException {
        TetrisGame game = Games.classic("-", "OOOO", "wait*30 drop wait*10 drop left*4 wait*20 drop");
        Timeline timeline = Timeline.of(SavedGame.of(game));
        assertThat(CsvExport.of(timeline)).isEqualTo("""
                brick,seconds,bricks_per_second,height,lines,score
                0,0.000,,0,0,0
                1,0.500,2.000,2,0,0
                2,0.667,3.000,4,0,0
                3,1.000,3.000,4,0,0
                """);
        assertThat(timeline.thinned(2)).extracting(Timeline.Moment::height).containsExactly(2, 4);
    }
}
