package wellplayed.durability;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.faceup.records.Deal;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.faceup.records.PlayedHand;
import wellplayed.store.Backlog;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.SavedPositions;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.rules.Mode;

/** What the player does while the database cannot be used reaches it later, once. */
class BacklogTest {
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    private GameArchive archive;
    private Snapshot game;

    @BeforeEach
    void recordAGame() throws IOException {
        archive = new GameArchive(home, notices::add);
        game = Attempt.unranked(Games.finished(1, 2)).snapshot();
        archive.record(game, "A", Instant.EPOCH);
    }

    private static PlayedHand finishedHand(Deal deal) {
        deal.round().flip(0);
        deal.round().stop();
        return PlayedHand.of(deal, false, "A");
    }

    @Test
    void everyKindOfChangeIsKeptWhileTheDatabaseIsLockedAndAppliedOnlyOnce(@TempDir Path copies) throws Exception {
        try (Connection lock = Archives.lock(home)) {
            archive.rename(1, "Zoé");
            archive.coachNotes().noteTry(new Puzzle(1, 7), false, LocalDate.EPOCH);
            new SavedPositions(home, notices::add).add("setup", game.saved());
            new FaceUpArchive(home, notices::add).note(finishedHand(Deal.random(5, 5)));
            assertThat(lock.isClosed()).isFalse();
        }
        List<Path> files = Backlog.files(home, ".json");
        for (Path file : files) {
            Files.copy(file, copies.resolve(file.getFileName()));
        }
        assertEachIsThereOnce();

        // A kill after a change has been applied leaves its file behind.
        for (Path file : files) {
            Files.copy(copies.resolve(file.getFileName()), file);
        }
        assertEachIsThereOnce();
    }

    private void assertEachIsThereOnce() throws IOException {
        GameArchive later = new GameArchive(home, notices::add);
        later.catchUp();
        assertThat(later.history().all(Mode.CLASSIC))
                .extracting(GameRecord::name)
                .containsExactly("Zoé");
        assertThat(later.coachNotes().due(LocalDate.EPOCH.plusDays(1))).containsExactly(new Puzzle(1, 7));
        assertThat(new SavedPositions(home, notices::add).names()).containsExactly("setup");
        assertThat(new FaceUpArchive(home, notices::add).history()).hasSize(1);
        assertThat(home.resolve(Backlog.FOLDER_NAME)).isEmptyDirectory();
        assertThat(notices).isEmpty();
    }

    @Test
    void aDamagedChangeIsSetAsideAndTheNextIsApplied() throws IOException {
        Files.writeString(
                Files.createDirectory(home.resolve(Backlog.FOLDER_NAME)).resolve("0.name.json"), "{\"game\": 1}");
        archive.rename(1, "B");
        archive.catchUp();
        assertThat(archive.history().all(Mode.CLASSIC))
                .extracting(GameRecord::name)
                .containsExactly("B");
        assertThat(notices).singleElement().asString().contains("0.name.json", "set aside");
    }

    @Test
    void aHandInPlayIsNotShownAndASecondWindowsTryAtTheSameDealIsNotRanked() throws IOException {
        FaceUpArchive cards = new FaceUpArchive(home, notices::add);
        Deal first = Deal.daily(LocalDate.EPOCH);
        first.round().flip(1);
        cards.note(PlayedHand.of(first, false, "A"));
        assertThat(cards.history()).isEmpty();

        cards.note(finishedHand(Deal.daily(LocalDate.EPOCH)));
        assertThat(cards.history()).extracting(FaceUpRecord::ranked).containsExactly(false);
        cards.note(finishedHand(first));
        assertThat(cards.leaderboard())
                .extracting(FaceUpRecord::score)
                .containsExactly(first.round().score());
    }
}
