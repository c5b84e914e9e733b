package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.store.Database;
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
        return store.retire(attempt.snapshot(), "A").place();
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
            assertThat(store.retire(finished(game, game + 1), "N" + game).place())
                    .isEqualTo(1);
        }
        assertThat(store.retire(finished(99, 12), "Later").place()).isEqualTo(2);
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
    void twoWindowsKeepTheirOwnGamesAndNeitherIsForgotten() throws IOException {
        store.autosave(begun(1).snapshot());
        try (GameStore second = new GameStore(home, notices::add)) {
            assertThat(second.recover()).isEmpty();
            second.autosave(begun(2).snapshot());
        }
        assertThat(home.resolve("autosave-2.wpgame")).exists();
        placeAfter(store.recover().orElseThrow(), "drop*99");
        store.close();
        Attempt left = store.recover().orElseThrow();
        assertThat(left.game().getSetup().seed()).isEqualTo(2);
        assertThat(left.isRanked()).isTrue();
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
        assertThat(store.retire(finished(1, 1), "A").place()).isEqualTo(1);
        assertThat(notices).singleElement().asString().contains("set aside");
        assertThat(home.toFile().listFiles((folder, file) -> file.startsWith(name + ".damaged")))
                .singleElement(org.assertj.core.api.InstanceOfAssertFactories.FILE)
                .hasContent("this was once something precious");
    }

    @Test
    void aGameWaitsWhileTheDatabaseIsFromANewerVersion() throws Exception {
        store.retire(finished(1, 1), "A");
        sql("PRAGMA user_version = 2");
        byte[] before = Files.readAllBytes(home.resolve(Database.FILE_NAME));
        assertThatThrownBy(() -> store.retire(finished(2, 2), "B")).hasMessageContaining("newer version");
        assertThat(home.resolve(Database.FILE_NAME)).hasBinaryContent(before);
        sql("PRAGMA user_version = 1");
        store.recordWaitingGames("B");
        assertThat(leaderboard()).extracting(GameRecord::name).containsExactly("B", "A");
        assertThat(home.resolve("unrecorded")).isEmptyDirectory();
    }

    @Test
    void aRecordWithAFieldOfTheWrongTypeCostsOnlyItself() throws Exception {
        store.retire(finished(1, 1), "A");
        store.retire(finished(2, 2), "B");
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
