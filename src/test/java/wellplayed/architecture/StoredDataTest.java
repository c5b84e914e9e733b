package wellplayed.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.settings.Settings;
import wellplayed.testing.Archives;
import wellplayed.testing.Blunders;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Accuracy;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.DrillRecord;
import wellplayed.tetris.records.Example;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.records.Habits;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchRecord;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.RunningScore;
import wellplayed.tetris.records.SavedPositions;
import wellplayed.tetris.records.ScheduledPuzzle;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.records.TrainingLog;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.input.KeyMap;

/** A data folder of each released format stays in {@code src/test/resources/stored} for good, and must open whole. */
class StoredDataTest {
    @TempDir
    Path home;

    private void copy(String folder) throws IOException {
        Archives.copyStored(folder, home);
    }

    @Test
    void matchesReviewsAndPuzzlesOfVersionOneOpen() throws IOException {
        copy("coached-v1");
        try (GameStore store = new GameStore(home, org.assertj.core.api.Assertions::fail)) {
            assertThat(store.archive().matches(RuleSet.MODERN))
                    .containsExactly(new MatchRecord("casual", 1, 0, "A", Instant.EPOCH));
            assertThat(store.archive().coachNotes().due(LocalDate.EPOCH)).isEmpty();
            assertThat(store.archive().coachNotes().due(LocalDate.EPOCH.plusDays(1)))
                    .containsExactly(new CoachNotes.Puzzle(1, 0));
            assertThat(store.reopen(2).game().getTally().hasWon()).isTrue();
            assertThat(store.reopen(3).game().getTally().isAssisted()).isTrue();
            Attempt round = store.recover().orElseThrow();
            Match match = round.match().orElseThrow();
            assertThat(List.of(round.isRanked(), match.rival(), match.won(), match.lost()))
                    .containsExactly(true, "expert", 1, 2);
            assertThat(List.of(
                            round.game().getWell().height(),
                            round.game().getWaitingGarbage(),
                            match.rivalGame().getTally().bricks()))
                    .containsExactly(10, 3, 2);
        }
    }

    @Test
    void everyPuzzleOfReleaseOneIsStillATurnOfItsGame() throws IOException {
        copy("reviewed-v1");
        GameArchive archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        List<ScheduledPuzzle> puzzles = archive.coachNotes().puzzles();
        assertThat(puzzles).hasSize(32).noneMatch(ScheduledPuzzle::isProven);
        for (ScheduledPuzzle old : puzzles) {
            assertThat(Turn.allOf(archive.saved(old.puzzle().game()).play()))
                    .extracting(Turn::position)
                    .contains(old.puzzle().position());
        }
    }

    @Test
    void aReviewOfReleaseOneStaysApartFromTheNewOne() throws IOException {
        copy("reviewed-v1");
        GameArchive archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        CoachNotes notes = archive.coachNotes();
        assertThat(notes.habits(Mode.CLASSIC).games()).isZero();
        assertThat(archive.history().progress(Mode.CLASSIC).reviews()).isEmpty();
        assertThat(notes.unreviewed(Mode.CLASSIC)).containsExactly(1L);

        // Both are puzzles of the old review, but the first is too slight for the new one.
        Review review = new Review(List.of(Blunders.madeUp(107, Fault.HOLE, 0.6), Blunders.madeUp(685, Fault.HOLE, 9)));
        notes.keep(archive.saved(1), review);
        assertThat(notes.puzzles())
                .hasSize(32)
                .filteredOn(ScheduledPuzzle::isProven)
                .as("the puzzle that was failed keeps its day")
                .containsExactly(
                        new ScheduledPuzzle(new CoachNotes.Puzzle(1, 685), Mode.CLASSIC, Optional.of(Fault.HOLE), 1));
        Progress progress = archive.history().progress(Mode.CLASSIC);
        assertThat(progress.reviews()).extracting(Accuracy::value).containsExactly(review.accuracy());
        assertThat(progress.oldReviews()).extracting(Accuracy::value).containsExactly(44.1);
    }

    @Test
    void habitsWithTheirPicturesAndPuzzlesOpen() throws IOException {
        copy("habits-v1");
        GameArchive archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        Habits habits = archive.coachNotes().habits(Mode.CLASSIC);
        assertThat(habits.ranked()).extracting(Habit::fault).containsExactly(Fault.TOP_OUT, Fault.MISSED_TETRIS);
        assertThat(habits.ranked()).allMatch(habit -> habit.example().isPresent());
        Example example = habits.ranked().get(1).example().orElseThrow();
        assertThat(example.played().stack()).hasToString("GGGGGGGGG./GGGGGGGGG./GGGGGGGGG./GGGGGGGGG.");
        assertThat(example.played().holes()).hasSize(4);
        assertThat(archive.coachNotes().due(LocalDate.EPOCH.plusDays(1)))
                .containsExactly(new CoachNotes.Puzzle(1, 0), new CoachNotes.Puzzle(4, 12));
    }

    @Test
    void importedReplaysOpenWithTheirOriginals() throws IOException {
        copy("imports-v1");
        GameArchive archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        List<StoredReplay> replays = archive.history().page(Optional.empty(), 0, 9).stream()
                .map(entry -> entry.replay().orElseThrow())
                .toList();
        assertThat(replays).extracting(replay -> replay.sides().size()).containsExactlyInAnyOrder(4, 1);
        assertThat(archive.imports().ownNames()).containsExactly("left");
        for (StoredReplay replay : replays) {
            for (StoredReplay.Side side : replay.sides()) {
                assertThat(archive.saved(side.game()).play().getTally().lines()).isEqualTo(side.lines());
            }
            archive.imports().delete(replay.id());
        }
        assertThat(home.resolve("imported")).as("each replay knew its original").isEmptyDirectory();
    }

    @Test
    void theDataFolderOfVersionOneOpens() throws IOException {
        copy("data-v1");
        List<String> notices = new ArrayList<>();
        try (GameStore store = new GameStore(home, notices::add)) {
            GameRecord best =
                    store.archive().bestOf(Leaderboard.of(Mode.CLASSIC)).orElseThrow();
            assertThat(best.name()).isEqualTo("Ёж");
            assertThat(store.archive().saved(best.id()).play().getScore()).isEqualTo(600);
            assertThat(store.recover().orElseThrow().isRanked()).isTrue();
        }
        assertThat(new SavedPositions(home, notices::add).open("edits").getWell())
                .hasToString(".........Z");
        assertThat(new FaceUpArchive(home, notices::add).history())
                .extracting(FaceUpRecord::hand, FaceUpRecord::score)
                .containsExactly(org.assertj.core.groups.Tuple.tuple("QH JC 2D KS 3H", 10));
        Settings settings = new Settings(home, notices::add, write -> {});
        assertThat(Preferences.handling(settings).dasMillis()).isEqualTo(100);
        assertThat(KeyMap.of(settings).describe(Control.HOLD)).isEqualTo("Shift, Ö");
        assertThat(notices).isEmpty();
    }

    @Test
    void triesInTrainingOpen() throws IOException {
        copy("trained-v1");
        assertThat(new TrainingLog(home, org.assertj.core.api.Assertions::fail).records())
                .containsOnly(
                        Map.entry("lesson:moving:1", new DrillRecord(1, 1, 0, 0)),
                        Map.entry("opener:TKI:1", new DrillRecord(3, 2, 9000, 4000)));
    }

    @Test
    void roundsBetweenFriendsOpenWithTheirRunningScore() throws IOException {
        copy("friends-v2");
        try (GameStore store = new GameStore(home, org.assertj.core.api.Assertions::fail)) {
            assertThat(store.recordWaitingGames("Owner")).isTrue();
            assertThat(store.archive().history().runningScore("Right", "Left")).isEqualTo(new RunningScore(2, 0));
            for (GameRecord row : store.archive().history().page(Optional.empty(), 0, 9)) {
                Attempt round = store.reopen(row.id());
                assertThat(round.friends()).contains(new Friends("Left", "Right", 1, 50, 100));
                assertThat(round.match().orElseThrow().lead(round.game())).isEqualTo(-1);
            }
        }
    }
}
