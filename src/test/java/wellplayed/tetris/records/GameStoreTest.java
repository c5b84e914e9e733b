package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.store.Database;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class GameStoreTest {
    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    private GameStore store;

    @BeforeEach
    void open() {
        store = new GameStore(home, notices::add);
    }

    @AfterEach
    void close() throws IOException {
        store.close();
    }

    private static Snapshot finished(int seed, int pairs) {
        return new Attempt(Games.finished(seed, pairs), "game " + seed, true).snapshot();
    }

    private static Attempt begun(int seed) {
        Attempt attempt = Attempt.ranked(Setup.classic(seed));
        Games.play(attempt.game(), "left drop");
        return attempt;
    }

    private long placeAfter(Attempt attempt, String moves) throws IOException {
        Stacker.play(attempt.game(), 20, 0); // A game needs a score to have a place.
        Games.play(attempt.game(), moves);
        return Archives.record(store, attempt.snapshot(), "A").place();
    }

    private List<GameRecord> leaderboard() throws IOException {
        return store.archive().leaderboard(Leaderboard.of(Mode.CLASSIC));
    }

    private long sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + home.resolve(Database.FILE_NAME));
                Statement query = connection.createStatement()) {
            return query.execute(statement) ? query.getResultSet().getLong(1) : 0;
        }
    }

    @Test
    void theLeaderboardIsTheTopTenAndClearingKeepsTheGames() throws Exception {
        for (int game = 0; game < 12; game++) {
            assertThat(Archives.record(store, finished(game, game + 1), "N" + game)
                            .place())
                    .isEqualTo(1);
        }
        assertThat(Archives.record(store, finished(99, 12), "Later").place()).isEqualTo(2);
        assertThat(leaderboard()).extracting(GameRecord::name).hasSize(10).startsWith("N11", "Later", "N10");
        store.archive().clearLeaderboard(Leaderboard.of(Mode.CLASSIC));
        assertThat(leaderboard()).isEmpty();
        assertThat(sql("SELECT count(*) FROM saves")).isEqualTo(13);
    }

    @Test
    void aSaveIsRankedOnceEvenIfItsGameWasGivenUp() throws IOException {
        Path file = home.resolve("a.wpgame");
        Attempt attempt = begun(1);
        store.save(file, attempt.snapshot());
        assertThat(placeAfter(attempt, "")).isZero();
        assertThat(placeAfter(store.load(file), "drop*99")).isEqualTo(1);
        store.archive().clearLeaderboard(Leaderboard.of(Mode.CLASSIC));
        assertThat(placeAfter(store.load(file), "right drop*99")).isZero();
    }

    @Test
    void anotherInstallationsSaveOrAScriptsIsNotRanked(@TempDir Path other) throws IOException {
        Path file = home.resolve("a.wpgame");
        new GameStore(other, notices::add).save(file, begun(1).snapshot());
        assertThat(store.load(file).isRanked()).isFalse();
        store.save(file, begun(1).snapshot());
        SavedGame ours = SaveFile.read(file);
        SaveFile.write(
                file,
                SavedGame.of(Games.play(ours.play(), "drop")).with(ours.ticket().orElseThrow()));
        assertThat(store.load(file).isRanked()).isFalse();
    }

    @Test
    void ofTheGamesThatTwoWindowsLeftTheLaterIsOfferedAndTheOtherIsInTheHistory() throws IOException {
        store.autosave(begun(1).snapshot());
        Files.setLastModifiedTime(home.resolve("autosave.wpgame"), FileTime.fromMillis(1000));
        try (GameStore second = new GameStore(home, notices::add)) {
            assertThat(second.recover()).as("an open window keeps its game").isEmpty();
            second.autosave(begun(2).snapshot());
        }
        store.close();
        assertThat(store.recover().orElseThrow().game().getSetup().seed()).isEqualTo(2);
        store.recordWaitingGames("A");
        GameRecord other = store.archive().history().all(Mode.CLASSIC).get(0);
        assertThat(other.played()).isEqualTo(Instant.ofEpochSecond(1));
        assertThat(store.reopen(other.id()))
                .returns(1L, game -> game.game().getSetup().seed())
                .returns(true, Attempt::isRanked);
        assertThat(notices).singleElement().asString().contains("in the history");
    }

    @Test
    void anAutosaveIsNeverWrittenOverByAnotherGame() throws IOException {
        store.autosave(begun(1).snapshot());
        store.autosave(begun(2).snapshot());
        store.recordWaitingGames("A");
        assertThat(store.archive().history().count(Optional.empty())).isOne();
        assertThat(store.archive().saved(1).setup().seed()).isOne();
    }

    @Test
    void aGameThatReleaseOneLeftWaitingIsRecorded() throws IOException {
        Snapshot game = finished(1, 1);
        store.save(
                Files.createDirectory(home.resolve("unrecorded"))
                        .resolve(game.saved().checksum() + ".wpgame"),
                game);
        assertThat(store.recordWaitingGames("B")).isTrue();
        assertThat(leaderboard()).extracting(GameRecord::name).containsExactly("B");
    }

    @Test
    void manyWritersAtOnceLoseNothing() throws Exception {
        IntStream.range(0, 40)
                .parallel()
                .forEach(game -> org.junit.jupiter.api.Assertions.assertDoesNotThrow(
                        () -> new GameArchive(home, notices::add).record(finished(game, 1), "A", Instant.EPOCH)));
        assertThat(sql("SELECT count(*) FROM games")).isEqualTo(40);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wellplayed.db", "autosave.wpgame"})
    void aDamagedFileIsSetAside(String name) throws IOException {
        Files.writeString(home.resolve(name), "this was once something precious");
        assertThat(store.recover()).isEmpty();
        assertThat(Archives.record(store, finished(1, 1), "A").place()).isEqualTo(1);
        assertThat(notices).singleElement().asString().contains("set aside");
        assertThat(home.toFile().listFiles((folder, file) -> file.startsWith(name + ".damaged")))
                .singleElement(org.assertj.core.api.InstanceOfAssertFactories.FILE)
                .hasContent("this was once something precious");
    }

    @Test
    void aGameWaitsWhileTheDatabaseIsFromANewerVersion() throws Exception {
        Archives.record(store, finished(1, 1), "A");
        sql("PRAGMA user_version = 2");
        byte[] before = Files.readAllBytes(home.resolve(Database.FILE_NAME));
        store.retire(finished(2, 2), Optional.empty());
        assertThat(store.recordWaitingGames("B")).isFalse();
        assertThat(notices).singleElement().asString().contains("newer version");
        assertThat(home.resolve(Database.FILE_NAME)).hasBinaryContent(before);
        sql("PRAGMA user_version = 1");
        store.recordWaitingGames("B");
        assertThat(leaderboard()).extracting(GameRecord::name).containsExactly("B", "A");
        assertThat(home.resolve("unrecorded")).isEmptyDirectory();
    }

    @Test
    void aRecordWithAFieldOfTheWrongTypeCostsOnlyItself() throws Exception {
        Archives.record(store, finished(1, 1), "A");
        Archives.record(store, finished(2, 2), "B");
        sql("UPDATE games SET score = 'many' WHERE name = 'B'");
        assertThat(leaderboard()).extracting(GameRecord::name).containsExactly("A");
        assertThat(notices).singleElement().asString().contains("\"score\" is not a whole number");
    }

    @Test
    void anyFolderNameWillDo() throws IOException {
        Path odd = home.resolve("a b?c=1#%20");
        new GameArchive(odd, notices::add).record(finished(1, 1), " \n", Instant.EPOCH);
        assertThat(odd.resolve(Database.FILE_NAME)).exists();
        assertThat(new GameArchive(odd, notices::add).leaderboard(Leaderboard.of(Mode.CLASSIC)))
                .extracting(GameRecord::name)
                .containsExactly("Player");
    }

    @Test
    void aRaceIsRankedByTimeOnlyIfItReachedItsGoalAndSetsThePace() throws IOException {
        List<Long> places = new ArrayList<>();
        for (int stepsPerKey : List.of(3, 1, 2)) {
            Attempt sprint = Attempt.ranked(DailySprint.on(LocalDate.EPOCH));
            Stacker.play(sprint.game(), 999, stepsPerKey);
            places.add(placeAfter(sprint, ""));
        }
        assertThat(places).containsExactly(1L, 1L, 2L);
        assertThat(placeAfter(Attempt.ranked(Setup.of(Mode.SPRINT, 1)), "drop*99"))
                .isZero();
        assertThat(store.archive().bestOf(DailySprint.on(LocalDate.EPOCH.plusDays(1))))
                .isEmpty();
        RaceSplits pace = new RaceSplits(store.archive()
                .saved(store.archive()
                        .bestOf(Leaderboard.of(Mode.SPRINT))
                        .orElseThrow()
                        .id()));
        TetrisGame slower = Stacker.play(new TetrisGame(DailySprint.on(LocalDate.EPOCH)), 999, 2);
        pace.split(slower.getTally());
        assertThat(pace.lead()).hasValue(-slower.getTally().steps() / 2);
    }
}
