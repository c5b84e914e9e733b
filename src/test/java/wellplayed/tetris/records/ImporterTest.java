package wellplayed.tetris.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Archives;
import wellplayed.testing.ReplayScript;
import wellplayed.testing.Replays;
import wellplayed.testing.Replays.Layout;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;

class ImporterTest {
    private static final Optional<Mode> ALL = Optional.empty();

    @TempDir
    Path home;

    @TempDir
    Path downloads;

    private GameArchive archive;

    @BeforeEach
    void openArchive() {
        archive = new GameArchive(home, Assertions::fail);
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(downloads.resolve(name).getParent());
        return Files.writeString(downloads.resolve(name), text);
    }

    private ImportReport run(Path... paths) {
        return new Importer(archive.imports()).run(List.of(paths));
    }

    private StoredReplay onlyEntry() throws IOException {
        assertThat(archive.history().count(ALL)).isOne();
        return archive.history().page(ALL, 0, 9).get(0).replay().orElseThrow();
    }

    private void claim(String name, String... players) throws IOException {
        archive.imports().setOwn(Optional.of(name), List.of(players));
    }

    /** Returns a match in which the game of "left" in the second round records a piece too many. */
    private static String matchWithAFalseGame() {
        List<ReplayScript> second = Replays.round("left", "right", 2, 25);
        second.get(0).stat("piecesplaced", 999);
        return Replays.match(Layout.NEW, List.of(Replays.round("left", "right", 1, 25), second));
    }

    @Test
    void aMatchIsOneEntryWithBothSidesOfEachRound() throws IOException {
        ImportReport report = run(file("m.ttrm", Replays.match("left", "right")));
        assertThat(report.summary()).isEqualTo("Imported 1 replay with 4 games.");
        StoredReplay match = onlyEntry();
        assertThat(match.played()).isEqualTo(Instant.parse(Replays.TIME));
        assertThat(match.rounds()).containsExactly(1, 2);
        assertThat(List.of(match.winsOf("left"), match.winsOf("right"))).containsExactly(2L, 0L);
        for (StoredReplay.Side side : match.sides()) {
            TetrisGame game = archive.saved(side.game()).play();
            assertThat(side.performance()).isEqualTo(Performance.of(game.getTally()));
            assertThat(game.isLost()).isEqualTo(side.player().equals("right"));
        }
    }

    @Test
    void importingAgainAddsNothingEvenFromAnotherCopy() throws IOException {
        String text = Replays.match("left", "right");
        ImportReport first = run(file("m.ttrm", text));
        ImportReport again = run(downloads.resolve("m.ttrm"), file("copy.ttrm", "\uFEFF" + text.replace(",", ",\r\n")));
        assertThat(again.summary()).isEqualTo("No game was imported. 8 games were in the history already.");
        assertThat(again.replays()).isEqualTo(first.replays());
        assertThat(onlyEntry().sides()).hasSize(4);
        assertThat(home.resolve("imported").toFile().list()).hasSize(1);
    }

    @Test
    void theOriginalIsKeptUntilItsReplayIsDeleted() throws IOException {
        String text = Replays.match("Zoë", "右");
        run(file("m.ttrm", text));
        Path copy = home.resolve("imported").toFile().listFiles()[0].toPath();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(copy))) {
            assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo(text);
        }
        archive.imports().delete(onlyEntry().id());
        assertThat(copy).doesNotExist();
        assertThat(archive.history().count(ALL)).isZero();
        assertThat(run(downloads).imported()).isEqualTo(4);
    }

    @Test
    void aRefusedGameLeavesTheRestAndCanBeAddedLater() throws IOException {
        ImportReport report = run(file("m.ttrm", matchWithAFalseGame()));
        assertThat(report.imported()).isEqualTo(3);
        assertThat(report.refusals()).singleElement().asString().contains("m.ttrm, round 2, left", "999");
        assertThat(onlyEntry().side(2, "left")).isEmpty();
        assertThat(onlyEntry().refused()).hasSize(1);
        assertThat(onlyEntry().winnerOf(2)).contains("left");

        assertThat(run(file("m.ttrm", Replays.match("left", "right"))).imported())
                .isOne();
        assertThat(onlyEntry().sides()).hasSize(4);
        assertThat(onlyEntry().refused()).isEmpty();
    }

    @Test
    void aFolderGivesEveryReplayBelowItAndNamesTheBadOnes() throws IOException {
        file("a/b/ONE.TTR", Replays.sprint("left", 1));
        file("a/._ONE.TTR", "resource fork");
        file("notes.txt", "not a replay");
        file("cut.ttr", Replays.sprint("left", 2).substring(0, 500));
        file("m.ttrm", Replays.match("right", "left"));
        ImportReport report =
                run(downloads, downloads.resolve("gone.ttr"), Files.createDirectory(home.resolve("empty")));
        assertThat(report.imported()).isEqualTo(5);
        assertThat(report.players()).containsExactly("left", "right");
        assertThat(report.refusals())
                .satisfiesExactly(
                        line -> assertThat(line).contains("empty: the folder has no .ttr"),
                        line -> assertThat(line).contains("cut.ttr", "cut short"),
                        line -> assertThat(line).contains("gone.ttr"));
    }

    @Test
    void onlyTheUsersGamesCountAndNoneIsRanked() throws IOException {
        run(file("m.ttrm", Replays.match("left", "right")), file("s.ttr", Replays.sprint("left", 1)));
        assertThat(archive.history().totals().games()).isZero();
        assertThat(archive.coachNotes().unreviewed(Mode.VERSUS)).isEmpty();

        claim("left", "left", "right");
        assertThat(archive.history().totals().games()).isEqualTo(3);
        assertThat(archive.coachNotes().unreviewed(Mode.VERSUS)).hasSize(2);
        assertThat(archive.coachNotes().unreviewed(Mode.SPRINT)).hasSize(1);
        assertThat(archive.history().progress(Mode.SPRINT).points())
                .extracting(Progress.Point::kind)
                .containsExactly(Progress.Kind.IMPORTED);
        assertThat(archive.leaderboard(new Leaderboard(Mode.SPRINT, RuleSet.LEAGUE)))
                .isEmpty();
        assertThat(archive.matches(RuleSet.LEAGUE)).isEmpty();

        claim("right", "left", "right");
        assertThat(archive.history().all(Mode.VERSUS))
                .extracting(GameRecord::name)
                .containsExactly("right", "right");
        assertThat(archive.history().progress(Mode.SPRINT).points()).isEmpty();
    }

    @Test
    void theRivalsMistakesAreNotTheUsersPuzzles() throws Exception {
        run(file("m.ttrm", Replays.match("left", "right")));
        claim("left", "left", "right");
        Archives.execute(home, "INSERT INTO puzzles SELECT id, 5, 0, 0 FROM games");
        StoredReplay match = onlyEntry();
        assertThat(archive.coachNotes().due(LocalDate.EPOCH))
                .extracting(CoachNotes.Puzzle::game)
                .containsExactlyInAnyOrder(
                        match.side(1, "left").orElseThrow().game(),
                        match.side(2, "left").orElseThrow().game());
    }

    @Test
    void anyPieceCanBePlayedOnWithTheRealQueue() throws IOException {
        run(file("m.ttrm", Replays.match("left", "right")));
        Replay replay = new Replay(
                archive.saved(onlyEntry().side(1, "left").orElseThrow().game()).play());
        for (int piece = 0; piece < 25; piece++) {
            TetrisGame then = replay.game();
            TetrisGame practice = PracticePosition.of(then).start();
            assertThat(practice.getSetup().rules()).isEqualTo(RuleSet.LEAGUE);
            assertThat(practice.getTally().isImported()).isFalse();
            assertThat(practice.getWell().toRows()).isEqualTo(then.getWell().toRows());
            assertThat(practice.getNext()).isEqualTo(then.getNext());
            replay.nextBrick();
        }
    }

    @Test
    @SuppressWarnings("try")
    void aLockedDatabaseStopsTheImportAndSaysSo() throws Exception {
        run(file("1.ttr", Replays.custom("left", 1)));
        try (Connection lock = Archives.lock(home)) {
            ImportReport report =
                    run(file("2.ttr", Replays.custom("left", 2)), file("3.ttr", Replays.custom("left", 3)));
            assertThat(report.interruption().orElseThrow()).contains("after 0 of 2 files", "another program");
        }
        assertThat(run(downloads).summary()).isEqualTo("Imported 2 games. 1 game was in the history already.");
    }

    @Test
    void aCancelledImportTakesNoFurtherFile() throws IOException {
        Importer importer = new Importer(archive.imports());
        importer.cancel();
        ImportReport report = importer.run(List.of(file("1.ttr", Replays.custom("left", 1))));
        assertThat(report.interruption()).contains("The import was cancelled after 0 of 1 files.");
        assertThat(archive.history().count(ALL)).isZero();
    }
}
