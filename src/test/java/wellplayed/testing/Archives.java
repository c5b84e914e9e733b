package wellplayed.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.store.Database;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.records.Snapshot;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** Databases with many games, for tests and benchmarks. */
public final class Archives {
    /** When the last game of {@link #fill} was played. */
    public static final Instant END = Instant.parse("2025-06-15T12:00:00Z");

    private Archives() {}

    /**
     * Keeps so many sprints, spread over a year, of a player who gets better. Every eleventh is given up and every
     * seventh is not ranked. Only the latest was played, and has moves.
     */
    public static void fill(Path folder, int games) throws IOException, SQLException {
        Attempt latest = Attempt.ranked(Setup.of(Mode.SPRINT, 7));
        Stacker.play(latest.game(), 200, 6);
        new GameArchive(folder, notice -> {}).record(latest.snapshot(), "Ann", END);
        execute(folder, """
                WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < %1$d - 1),
                    made AS (SELECT n, 5400 - 2400 * n / %1$d + n * n * 7919 %% 1009 AS steps FROM numbers)
                INSERT INTO games (checksum, name, rules, mode, seed, played, score, lines, level, bricks, steps, over,
                    keys, ranked, completed, merit)
                SELECT printf('%%064d', n), 'Ann', 'modern', 'sprint', n, %2$d - (%1$d - n) * (31536000000 / %1$d),
                    6000 + n %% 900, 40, 1, 101 + n %% 5, steps, n %% 11 != 0, 200 + steps / 25 + n * 31 %% 47,
                    n %% 11 != 0 AND n %% 7 != 0, n %% 11 != 0, -steps
                FROM made WHERE n < %1$d
                """.formatted(games, END.toEpochMilli()));
    }

    /** Stores a game together with its review and puzzles, and returns its id. */
    public static long review(GameArchive archive, TetrisGame game, Instant played) throws IOException {
        Snapshot snapshot = Attempt.unranked(game).snapshot();
        archive.record(snapshot, "A", played);
        return archive.coachNotes()
                .keep(snapshot.saved(), Review.of(game, 1, done -> true).orElseThrow());
    }

    /** Copies a data folder from {@code src/test/resources/stored}. */
    public static void copyStored(String name, Path folder) throws IOException {
        Path stored = Path.of("src/test/resources/stored", name);
        Files.createDirectories(folder);
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(stored.relativize(file)));
            }
        }
    }

    public static void execute(Path folder, String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(Database.FILE_NAME));
                Statement sql = connection.createStatement()) {
            sql.executeUpdate(statement);
        }
    }

    /** Takes a game through every step that a window's game takes when it ends, and returns its rank. */
    public static Rank record(GameStore store, Snapshot game, String name) throws IOException {
        store.retire(game, Optional.empty());
        store.recordWaitingGames(name);
        return store.archive().rankOf(game.saved()).orElseThrow();
    }

    /** Locks the database as another program might, until the connection is closed. */
    public static Connection lock(Path folder) throws SQLException {
        Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve(Database.FILE_NAME));
        try (Statement sql = connection.createStatement()) {
            sql.execute("BEGIN EXCLUSIVE");
        }
        return connection;
    }
}
