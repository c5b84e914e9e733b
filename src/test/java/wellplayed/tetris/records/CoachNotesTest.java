package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static wellplayed.testing.Blunders.cappedWell;
import static wellplayed.testing.Blunders.madeUp;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.store.Database;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.Frequency.Trend;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class CoachNotesTest {
    private static final LocalDate DAY = LocalDate.of(2026, 1, 1);
    private static final Verdict BLUNDER = hole(0, 5);

    @TempDir
    Path home;

    private GameArchive archive;
    private CoachNotes notes;

    @BeforeEach
    void open() {
        archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        notes = archive.coachNotes();
    }

    private long stored(TetrisGame game, int second) throws IOException {
        return archive.record(Attempt.unranked(game).snapshot(), "A", Instant.ofEpochSecond(second))
                .id();
    }

    private long reviewedBlunder() throws IOException {
        stored(cappedWell(), 0);
        return notes.keep(SavedGame.of(cappedWell()), new Review(List.of(BLUNDER)));
    }

    /** Stores a game that tops out after about ten bricks, with a made-up review, since grading takes time. */
    private long reviewed(Mode mode, int second, Verdict... verdicts) throws IOException {
        TetrisGame game = Games.play(new TetrisGame(Setup.of(mode, second)), "drop*99");
        stored(game, second);
        return notes.keep(SavedGame.of(game), new Review(List.of(verdicts)));
    }

    private static Verdict hole(int number, double loss) {
        return madeUp(number, Fault.HOLE, loss);
    }

    private List<Integer> daysWhenDue(Puzzle puzzle, boolean... passes) throws IOException {
        List<Integer> days = new ArrayList<>();
        for (int day = 0; day < 30; day++) {
            if (notes.due(DAY.plusDays(day)).contains(puzzle)) {
                notes.noteTry(puzzle, passes[days.size()], DAY.plusDays(day));
                days.add(day);
            }
            notes.noteTry(puzzle, true, DAY.plusDays(day)); // A try that is not due changes nothing.
        }
        return days;
    }

    @Test
    void aPuzzleThatIsPassedAtOnceIsDoneEvenIfItsGameIsReviewedAgain() throws IOException {
        assertThat(daysWhenDue(new Puzzle(reviewedBlunder(), 0), true)).containsExactly(0);
        reviewedBlunder();
        assertThat(notes.due(DAY)).isEmpty();
    }

    @Test
    void aFailedPuzzleComesBackAfterOneThreeAndSevenDays() throws IOException {
        assertThat(daysWhenDue(new Puzzle(reviewedBlunder(), 0), false, true, false, true, true, true))
                .containsExactly(0, 1, 4, 5, 8, 15);
    }

    @Test
    void habitsAreKeptForEachModeAndCountOnlyErrorsThatMatteredAndHaveACause() throws IOException {
        reviewed(Mode.CLASSIC, 1, madeUp(1, Fault.DEEP_GAP, 9));
        reviewed(
                Mode.SPRINT, 2, hole(1, 1), hole(5, 3), madeUp(7, Fault.LOOK_AHEAD, 2), madeUp(9, Fault.TOP_OUT, 9, 1));
        reviewed(Mode.SPRINT, 3, hole(2, 2));
        assertThat(notes.lastMode()).isEqualTo(Mode.SPRINT);
        assertThat(notes.habits(Mode.CLASSIC).ranked()).extracting(Habit::fault).containsExactly(Fault.DEEP_GAP);
        assertThat(notes.habits(Mode.SPRINT).ranked()).singleElement().satisfies(habit -> {
            assertThat(habit.share()).isEqualTo(0.75);
            assertThat(habit.frequency().errors()).isEqualTo(3);
            assertThat(habit.example().orElseThrow()).usingRecursiveComparison().isEqualTo(Example.of(hole(5, 3)));
        });
    }

    @Test
    void aKindOfErrorThatCostsLittleIsNoHabit() throws IOException {
        reviewed(Mode.CLASSIC, 1, hole(1, 10), hole(2, 10), hole(3, 10), madeUp(9, Fault.DEEP_GAP, 1));
        assertThat(notes.habits(Mode.CLASSIC).ranked()).extracting(Habit::fault).containsExactly(Fault.HOLE);
    }

    @Test
    void aHabitHasATrendOnlyOnceItsGamesCarryOne() throws IOException {
        for (int game = 1; game <= 10; game++) {
            assertThat(notes.habits(Mode.CLASSIC).ranked()).allMatch(habit -> habit.trend() == Trend.TOO_FEW_GAMES);
            int holes = game <= 5 ? 8 : 1;
            reviewed(
                    Mode.CLASSIC,
                    game,
                    IntStream.range(0, holes).mapToObj(n -> hole(n, 2)).toArray(Verdict[]::new));
        }
        assertThat(notes.habits(Mode.CLASSIC).ranked()).extracting(Habit::trend).containsExactly(Trend.RARER);
    }

    @Test
    void aSprintThatTopsOutCountsAndOneThatIsRestartedDoesNot() throws IOException {
        long toppedOut = stored(Games.play(new TetrisGame(Setup.of(Mode.SPRINT, 1)), "drop*99"), 1);
        TetrisGame restarted = Games.play(new TetrisGame(Setup.of(Mode.SPRINT, 2)), "drop*3");
        stored(restarted, 2);
        assertThat(notes.unreviewed(Mode.SPRINT)).containsExactly(toppedOut);
        assertThat(notes.unreviewed(Mode.CLASSIC)).isEmpty();
        notes.keep(SavedGame.of(restarted), new Review(List.of(BLUNDER)));
        assertThat(notes.habits(Mode.SPRINT).games()).isZero();
    }

    @Test
    void shortGamesShareAPointOfAccuracyAndTheOldMethodStaysApart() throws Exception {
        long first = reviewed(Mode.CLASSIC, 1, hole(1, 10));
        assertThat(archive.history().progress(Mode.CLASSIC).reviews()).isEmpty();
        reviewed(Mode.CLASSIC, 2, hole(1, 0));
        Archives.execute(home, "UPDATE games SET bricks = iif(id = " + first + ", 10, 30)");
        Archives.execute(home, "INSERT INTO reviews SELECT id, 20 FROM games");
        Progress progress = archive.history().progress(Mode.CLASSIC);
        assertThat(progress.reviews()).containsExactly(new Accuracy(Instant.ofEpochSecond(2), 75, 40));
        assertThat(progress.oldReviews()).containsExactly(new Accuracy(Instant.ofEpochSecond(2), 20, 40));
        assertThat(notes.habits(Mode.CLASSIC).accuracy())
                .isEqualTo(progress.reviews().get(0));
    }

    @Test
    void aGameHasThreePuzzlesEvenIfItsOtherErrorsAreTriedAndFailed() throws IOException {
        long id = reviewed(Mode.CLASSIC, 1, hole(1, 2), hole(10, 3), hole(20, 4), hole(30, 5));
        notes.noteTry(new Puzzle(id, 1), false, DAY);
        assertThat(notes.puzzles())
                .containsExactly(
                        new ScheduledPuzzle(new Puzzle(id, 10), Mode.CLASSIC, Optional.of(Fault.HOLE), 0),
                        new ScheduledPuzzle(new Puzzle(id, 20), Mode.CLASSIC, Optional.of(Fault.HOLE), 0),
                        new ScheduledPuzzle(new Puzzle(id, 30), Mode.CLASSIC, Optional.of(Fault.HOLE), 0));
    }

    @Test
    void aDeletedGameLeavesNoRowInAnyTable() throws Exception {
        long id = reviewed(Mode.CLASSIC, 1, hole(1, 2));
        Archives.execute(home, "INSERT INTO reviews SELECT id, 20 FROM games");
        Archives.execute(home, "INSERT INTO faults SELECT id, 'HOLE', 1, 2 FROM games");
        archive.delete(id);
        Database database = archive.history().database();
        List<String> tables = database.query(
                "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE c.name = 'game'",
                row -> row.text("name"));
        assertThat(tables).contains("gradings", "errors", "puzzles");
        for (String table : tables) {
            assertThat(database.query("SELECT game FROM " + table, row -> row.whole("game")))
                    .as(table)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gradings", "errors"})
    void aReviewOnADamagedPageIsMadeAgainAndItsPuzzleKeepsItsSchedule(String table) throws Exception {
        long id = reviewed(Mode.CLASSIC, 1, hole(1, 2));
        notes.noteTry(new Puzzle(id, 1), false, DAY);
        List<ScheduledPuzzle> puzzles = notes.puzzles();
        Database database = archive.history().database();
        long page = database.read(sql -> sql.number("SELECT rootpage FROM sqlite_schema WHERE name = ?", table));
        long pageSize = database.read(sql -> sql.number("PRAGMA page_size"));
        try (RandomAccessFile file =
                new RandomAccessFile(home.resolve(Database.FILE_NAME).toFile(), "rw")) {
            file.seek((page - 1) * pageSize);
            file.write(new byte[(int) pageSize]);
        }

        List<String> notices = new ArrayList<>();
        assertThat(new GameArchive(home, notices::add)
                        .coachNotes()
                        .habits(Mode.CLASSIC)
                        .games())
                .isZero();
        assertThat(notices).hasSize(1);
        assertThat(notes.unreviewed(Mode.CLASSIC)).containsExactly(id);
        reviewed(Mode.CLASSIC, 1, hole(1, 2));
        assertThat(notes.puzzles()).isEqualTo(puzzles);
    }

    @Test
    void aReviewThatHasLostRowsIsMadeAgain() throws Exception {
        long lostAnError = reviewed(Mode.CLASSIC, 1, hole(1, 2), hole(10, 2));
        long lostItsGrading = reviewed(Mode.CLASSIC, 2, hole(2, 2));
        reviewed(Mode.CLASSIC, 3, hole(3, 2));
        Archives.execute(home, "DELETE FROM errors WHERE position = 10");
        Archives.execute(home, "DELETE FROM gradings WHERE game = " + lostItsGrading);
        archive.history().database().write(GameTables.SCHEMA.repair());
        assertThat(notes.unreviewed(Mode.CLASSIC)).containsExactly(lostItsGrading, lostAnError);
        assertThat(notes.habits(Mode.CLASSIC).ranked().get(0).frequency().errors())
                .isEqualTo(1);
        assertThat(notes.due(DAY)).hasSize(4);
    }

    @Test
    void aDamagedPictureCostsOnlyItself() throws Exception {
        reviewed(Mode.CLASSIC, 1, hole(1, 2));
        Archives.execute(home, "UPDATE errors SET example = substr(example, 1, 50)");
        List<String> notices = new ArrayList<>();
        assertThat(new GameArchive(home, notices::add)
                        .coachNotes()
                        .habits(Mode.CLASSIC)
                        .ranked())
                .extracting(Habit::example)
                .containsExactly(Optional.empty());
        assertThat(notices).hasSize(1);
    }

    @Test
    void anotherPlayersGameLeavesNoTrace() throws IOException {
        assertThat(notes.keep(SavedGame.of(cappedWell()), new Review(List.of(BLUNDER))))
                .isZero();
        assertThat(notes.due(DAY)).isEmpty();
    }

    @Test
    void aMatchGoesToThreeThroughSavesAndIsCountedOnce() throws IOException {
        Optional<Attempt> round =
                Optional.of(Attempt.ranked(Setup.of(Mode.VERSUS, 1)).against("casual"));
        int rounds = 0;
        for (; round.isPresent(); round = round.get().nextRound()) {
            Duel duel = Duel.between(
                    round.get().game(), round.get().match().orElseThrow().rivalGame());
            Games.play(++rounds == 2 ? duel.first() : duel.second(), "drop*30");
            duel.settle();
            long id = archive.record(round.get().snapshot(), "A", Instant.EPOCH).id();
            archive.record(round.get().snapshot(), "A", Instant.EPOCH);
            assertThat(Attempt.of(archive.saved(id)).snapshot().saved())
                    .isEqualTo(round.get().snapshot().saved());
        }
        assertThat(rounds).isEqualTo(4);
        assertThat(archive.matches(RuleSet.MODERN))
                .containsExactly(new MatchRecord("casual", 1, 0, "A", Instant.EPOCH));
    }

    @Test
    void aChangedStandingIsNoticed() {
        String save = SaveFile.format(Attempt.ranked(Setup.of(Mode.VERSUS, 1))
                .against("casual")
                .snapshot()
                .saved());
        assertThatThrownBy(() -> SaveFile.parse(save.replace("\"won\": 0", "\"won\": 2")))
                .hasMessageContaining("checksum");
    }
}
