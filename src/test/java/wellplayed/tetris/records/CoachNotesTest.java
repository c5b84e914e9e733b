package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Games;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Duel;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class CoachNotesTest {
    private static final LocalDate DAY = LocalDate.of(2026, 1, 1);

    private GameArchive archive;
    private CoachNotes notes;

    @BeforeEach
    void open(@TempDir Path home) {
        archive = new GameArchive(home, org.assertj.core.api.Assertions::fail);
        notes = archive.coachNotes();
    }

    private long reviewed(TetrisGame game, int second) throws IOException {
        long id = archive.record(Attempt.unranked(game).snapshot(), "A", Instant.ofEpochSecond(second))
                .id();
        assertThat(notes.unreviewed()).contains(id);
        assertThat(notes.keep(
                        SavedGame.of(game), Review.of(game, 1, done -> true).orElseThrow()))
                .isEqualTo(id);
        assertThat(notes.unreviewed()).isEmpty();
        return id;
    }

    private static TetrisGame blunder() {
        return Games.classic("#########./#########./#########./#########.", "OI", "right*4 drop");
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
        assertThat(daysWhenDue(new Puzzle(reviewed(blunder(), 0), 0), true)).containsExactly(0);
        notes.keep(
                SavedGame.of(blunder()), Review.of(blunder(), 1, done -> true).orElseThrow());
        assertThat(notes.due(DAY)).isEmpty();
    }

    @Test
    void aFailedPuzzleComesBackAfterOneThreeAndSevenDays() throws IOException {
        assertThat(daysWhenDue(new Puzzle(reviewed(blunder(), 0), 0), false, true, false, true, true, true))
                .containsExactly(0, 1, 4, 5, 8, 15);
    }

    @Test
    void habitsCompareTheEarlierGamesWithTheLaterAndGoWithTheirGames() throws IOException {
        long first = reviewed(blunder(), 0);
        assertThat(notes.habits()).extracting(Habit::trend).containsExactly(Habit.Trend.UNKNOWN);
        reviewed(Games.classic("#########./#########./#########./#########.", "IO", "cw right*5 drop"), 1);
        assertThat(notes.habits()).containsExactly(new Habit(Fault.COVERED_WELL, 1, 100, 0));
        assertThat(notes.habits().get(0).trend()).isEqualTo(Habit.Trend.RARER);
        assertThat(archive.history().progress(Mode.CLASSIC).reviews())
                .extracting(Progress.Accuracy::value)
                .endsWith(100.0)
                .hasSize(2);
        archive.delete(first);
        assertThat(notes.habits()).isEmpty();
        assertThat(notes.due(DAY)).isEmpty();
    }

    @Test
    void anotherPlayersGameLeavesNoTrace() throws IOException {
        assertThat(notes.keep(
                        SavedGame.of(blunder()),
                        Review.of(blunder(), 1, done -> true).orElseThrow()))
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
