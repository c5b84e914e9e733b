package wellplayed.durability;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.assertj.core.api.Assertions;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sqlite.SQLiteErrorCode;
import wellplayed.store.Database;
import wellplayed.testing.Archives;
import wellplayed.testing.Games;
import wellplayed.testing.Stacker;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameRecord;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.SavedPositions;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/** A damaged database keeps everything that SQLite can still read from it. */
class SalvageTest {
    private static final int GAMES = 500;
    private static final int PAGE = 4096;

    @TempDir
    static Path original;

    private static final Map<Long, String> SAVES = new HashMap<>();

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    @BeforeAll
    static void fill() throws Exception {
        try (GameStore store = new GameStore(original, Assertions::fail)) {
            for (int game = 1; game <= GAMES; game++) {
                // A few games are long enough to spill over to pages of their own.
                Attempt played = Attempt.ranked(Setup.classic(game));
                Stacker.play(played.game(), game % 50 == 0 ? 400 : 12, 1);
                Games.play(played.game(), "drop*99");
                SAVES.put(
                        Archives.record(store, played.snapshot(), "N" + game).id(),
                        played.snapshot().saved().checksum());
            }
            store.positions().add("kept", SavedGame.of(new TetrisGame()));
            store.positions().catchUp();
        }
    }

    /** The first 35 pages hold the root of every table and index. The other places are spread over the file. */
    static LongStream pages() throws IOException {
        long pages = Files.size(original.resolve(Database.FILE_NAME)) / PAGE;
        return LongStream.concat(
                LongStream.range(1, 35), LongStream.rangeClosed(0, 15).map(step -> 35 + step * (pages - 36) / 15));
    }

    private Path damagedCopy(long page) throws IOException {
        Path file = Files.copy(original.resolve(Database.FILE_NAME), home.resolve(Database.FILE_NAME));
        byte[] noise = new byte[PAGE];
        if (page % 2 == 0) {
            new Random(page).nextBytes(noise);
        }
        try (RandomAccessFile database = new RandomAccessFile(file.toFile(), "rw")) {
            database.seek(page * PAGE);
            database.write(noise);
        }
        return file;
    }

    /** Asks SQLite for each row on its own, and returns the value of those that it can read. */
    private Map<Long, String> readable(String table, String column) throws SQLException {
        Map<Long, String> values = new HashMap<>();
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + home.resolve(Database.FILE_NAME));
                Statement sql = connection.createStatement()) {
            for (long id = 1; id <= GAMES; id++) {
                try (ResultSet row = sql.executeQuery("SELECT * FROM " + table + " WHERE id = " + id)) {
                    if (row.next()) {
                        values.put(id, row.getString(column));
                    }
                } catch (SQLException unreadable) {
                    assertThat(unreadable.getMessage()).contains("CORRUPT");
                }
            }
        }
        return values;
    }

    /** Reads every page through the program's own way in, which must notice any damage. */
    private GameArchive useEverything() throws IOException {
        GameArchive archive = new GameArchive(home, notices::add);
        archive.history().database().read(sql -> {
            if (!sql.query("PRAGMA integrity_check(1)", row -> row.text("integrity_check"))
                    .equals(List.of("ok"))) {
                throw new SQLException("damaged", null, SQLiteErrorCode.SQLITE_CORRUPT.code);
            }
            return true;
        });
        return archive;
    }

    @ParameterizedTest
    @MethodSource("pages")
    void withAnyOnePageOverwrittenEveryGameIsStillListed(long page) throws Exception {
        byte[] damaged = Files.readAllBytes(damagedCopy(page));
        Map<Long, String> names = readable("games", "name");
        Map<Long, String> saves = readable("saves", "save");

        GameArchive archive = useEverything();

        assertThat(archive.history().all(Mode.CLASSIC)).hasSize(GAMES).allMatch(GameRecord::ranked);
        assertThat(readable("games", "name")).containsAllEntriesOf(names);
        assertThat(readable("saves", "save")).isEqualTo(saves);
        assertThat(readable("games", "checksum")).isEqualTo(SAVES);
        if (names.size() < GAMES) {
            assertThat(notices.toString()).contains(Text.get("error.database.lostNames", GAMES - names.size()));
        }
        if (saves.size() < GAMES) {
            assertThat(notices.toString()).contains(Text.get("error.database.lostMoves", GAMES - saves.size()));
        }
        if (!notices.isEmpty()) {
            assertThat(home.toFile().listFiles((folder, name) -> name.contains(".damaged-")))
                    .singleElement(InstanceOfAssertFactories.FILE)
                    .hasBinaryContent(damaged);
        }
        Snapshot next = Attempt.unranked(Games.finished(0, 1)).snapshot();
        assertThat(archive.record(next, "A", Instant.EPOCH).id()).isEqualTo(GAMES + 1);
        SavedPositions positions = new SavedPositions(home, Assertions::fail);
        positions.add("new", next.saved());
        assertThat(positions.names()).contains("new");
    }

    @Test
    void watchingAGameOnADamagedPageKeepsTheHistory() throws Exception {
        String pageOfSaves =
                "SELECT pageno - 1 FROM dbstat WHERE name = 'saves' AND pagetype = 'leaf' LIMIT 1 OFFSET 20";
        damagedCopy(
                new GameArchive(original, Assertions::fail).history().database().read(sql -> sql.number(pageOfSaves)));
        Set<Long> lost = new TreeSet<>(SAVES.keySet());
        lost.removeAll(readable("saves", "save").keySet());
        GameArchive archive = new GameArchive(home, notices::add);
        assertThatThrownBy(() -> archive.saved(lost.iterator().next())).hasMessageContaining("lost");
        assertThat(archive.history().count(Optional.empty())).isEqualTo(GAMES);
        assertThat(new SavedPositions(home, notices::add).names()).containsExactly("kept");
        assertThat(notices).singleElement().asString().contains("rebuilt", "replay");
    }

    @Test
    void aFileThatIsCutShortKeepsItsBeginning() throws Exception {
        byte[] whole = Files.readAllBytes(original.resolve(Database.FILE_NAME));
        Files.write(home.resolve(Database.FILE_NAME), Arrays.copyOf(whole, whole.length * 9 / 10));
        assertThat(new GameArchive(home, notices::add).history().all(Mode.CLASSIC))
                .hasSizeGreaterThan(GAMES * 8 / 10);
        assertThat(notices).singleElement().asString().contains("could not be read");
    }
}
