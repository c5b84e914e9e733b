package wellplayed.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.settings.Settings;
import wellplayed.testing.Archives;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Accuracy;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes;
import wellplayed.tetris.records.Example;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Habit;
import wellplayed.tetris.records.Habits;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.MatchRecord;
import wellplayed.tetris.records.Progress;
import wellplayed.tetris.records.SavedPositions;
import wellplayed.tetris.records.ScheduledPuzzle;
import wellplayed.tetris.records.StoredReplay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.input.KeyMap;

/** A data folder of each released format stays in {@code src/test/resources/stored} for good, and must open whole. */
class StoredDataTest {
    @TempDir
    Path home;

    private void copy(String folder) throws IOException {
        Path stored = Path.of("src/test/resources/stored", folder);
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, home.resolve(stored.relativize(file)));
            }
        }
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
    void aReviewOfVersionOneStaysApartFromTheNewOneAndItsPuzzleKeepsItsSchedule() throws Exception {
        copy("coached-v1");
        Archives.execute(home, "UPDATE games SET over = 1, bricks = 30 WHERE id = 1"); // As if it had been played out.
        GameArchive archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        CoachNotes notes = archive.coachNotes();
        CoachNotes.Puzzle puzzle = new CoachNotes.Puzzle(1, 0);
        assertThat(notes.puzzles()).containsExactly(new ScheduledPuzzle(puzzle, Mode.CLASSIC, Optional.empty(), 1));
        assertThat(notes.habits(Mode.CLASSIC).games()).isZero();
        assertThat(archive.history().progress(Mode.CLASSIC).reviews()).isEmpty();
        assertThat(notes.unreviewed(Mode.CLASSIC)).containsExactly(1L);

        notes.keep(
                archive.saved(1),
                Review.of(archive.saved(1).play(), 1, done -> true).orElseThrow());
        assertThat(notes.puzzles()).extracting(ScheduledPuzzle::dueDay).containsExactly(1L);
        Progress progress = archive.history().progress(Mode.CLASSIC);
        assertThat(progress.reviews()).hasSize(1);
        assertThat(progress.oldReviews()).extracting(Accuracy::value).containsExactly(0.0);
    }

    @Test
    void habitsWithTheirPicturesAndPuzzlesOpen() throws IOException {
        copy("habits-v2");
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
}
