package wellplayed.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;
import wellplayed.text.Text;

/**
 * The SQLite file in the data folder. Each call opens it, runs one transaction and closes it, so several processes can
 * share it. A corrupt file is renamed and a new one started. A file from a newer version is never changed.
 */
public final class Database {
    /** The file's name in the data folder. */
    public static final String FILE_NAME = "wellplayed.db";

    private static final int VERSION = 1;
    private static final int BUSY_MILLIS = 30_000;
    private static final int PRIMARY_CODE_MASK = 0xff;

    /** The driver's log is turned off, as failures arrive as exceptions. An unreferenced logger loses its level. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    private final Path file;
    private final Schema schema;
    private final Consumer<String> notices;

    /** Does not open the file yet. {@code notices} is told of recovered damage, on the thread that found it. */
    public Database(Path folder, Schema schema, Consumer<String> notices) {
        this.file = folder.resolve(FILE_NAME);
        this.schema = schema;
        this.notices = notices;
        DRIVER_LOG.setLevel(Level.OFF);
    }

    /** Runs a read-only transaction. If the tables do not exist yet, it runs on empty ones in memory. */
    public <T> T read(Transaction<T> work) throws IOException {
        return withRecovery(() -> {
            if (Files.exists(file)) {
                try (Connection connection = open(file.toString())) {
                    Sql sql = new Sql(connection, notices);
                    sql.update("BEGIN");
                    int stepsRun = stepsRun(sql);
                    if (stepsRun == schema.steps().size()) {
                        return work.run(sql);
                    } else if (stepsRun > 0) {
                        sql.update("COMMIT");
                        return migrateAndRun(file.toString(), work);
                    }
                }
            }
            return migrateAndRun(":memory:", work);
        });
    }

    /** Runs {@link Sql#query} in a read-only transaction of its own. */
    public <T> List<T> query(String statement, Sql.RowReader<T> reader, Object... values) throws IOException {
        return read(sql -> sql.query(statement, reader, values));
    }

    /** Runs a transaction that writes, after migrating the schema if needed. A failure rolls it back. */
    public <T> T write(Transaction<T> work) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return withRecovery(() -> migrateAndRun(file.toString(), work));
    }

    private <T> T migrateAndRun(String location, Transaction<T> work) throws SQLException {
        try (Connection connection = open(location)) {
            Sql sql = new Sql(connection, notices);
            sql.update("BEGIN IMMEDIATE");
            migrate(sql);
            T result = work.run(sql);
            sql.update("COMMIT");
            return result;
        }
    }

    private static Connection open(String location) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        // A URI escapes any "?" in the path, which the driver would otherwise read as the start of options.
        String address = location.equals(":memory:")
                ? location
                : Path.of(location).toUri().toASCIIString();
        return config.createConnection("jdbc:sqlite:" + address);
    }

    private int stepsRun(Sql sql) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        long steps = version == VERSION ? sql.number("SELECT steps FROM schemas WHERE name = ?", schema.name()) : 0;
        if (version > VERSION || steps > schema.steps().size()) {
            throw new SQLException(Text.get("error.database.newer"));
        }
        return (int) steps;
    }

    private void migrate(Sql sql) throws SQLException {
        List<String> steps = schema.steps();
        int stepsRun = stepsRun(sql);
        if (stepsRun < steps.size()) {
            sql.update("CREATE TABLE IF NOT EXISTS schemas (name TEXT PRIMARY KEY, steps INTEGER NOT NULL)");
            sql.update("PRAGMA user_version = " + VERSION);
            for (String step : steps.subList(stepsRun, steps.size())) {
                sql.update(step);
            }
            sql.update("INSERT OR REPLACE INTO schemas VALUES (?, ?)", schema.name(), steps.size());
        }
    }

    /** Runs an operation. If the file is corrupt, sets it aside and runs the operation once more. */
    private <T> T withRecovery(Operation<T> operation) throws IOException {
        try {
            try {
                return operation.run();
            } catch (SQLException e) {
                if (!isCorruption(e)) {
                    throw e;
                }
                setAsideIfDamaged();
                return operation.run();
            }
        } catch (SQLException | UnsatisfiedLinkError e) {
            throw new IOException(Text.get("error.database.unusable", file, e.getMessage()), e);
        }
    }

    /** Checks again under a lock first, because another process may already have replaced the corrupt file. */
    private void setAsideIfDamaged() throws IOException, SQLException {
        Path lockFile = file.resolveSibling(FILE_NAME + ".lock");
        synchronized (Database.class) {
            try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    FileLock lock = channel.lock()) {
                if (lock.isValid() && Files.exists(file) && !isIntact()) {
                    Path aside = SafeFiles.setAside(file);
                    Path journal = file.resolveSibling(FILE_NAME + "-journal");
                    if (Files.exists(journal)) {
                        Files.move(journal, aside.resolveSibling(aside.getFileName() + "-journal"));
                    }
                    notices.accept(Text.get("error.database.damaged", aside));
                }
            }
        }
    }

    private boolean isIntact() throws SQLException {
        try (Connection connection = open(file.toString())) {
            return new Sql(connection, notices)
                    .query("PRAGMA integrity_check(1)", row -> row.text("integrity_check"))
                    .equals(List.of("ok"));
        } catch (SQLException e) {
            if (isCorruption(e)) {
                return false;
            }
            throw e;
        }
    }

    private static boolean isCorruption(SQLException failure) {
        int code = failure.getErrorCode() & PRIMARY_CODE_MASK;
        return code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** The statements of one transaction. */
    @FunctionalInterface
    public interface Transaction<T> {
        T run(Sql sql) throws SQLException;
    }

    private interface Operation<T> {
        T run() throws SQLException;
    }

    /**
     * The tables of one part of the program.
     *
     * @param steps the SQL statements that create them. A database records how many it has run, so never change a released
     *     step: to migrate, add a new one at the end.
     */
    public record Schema(String name, List<String> steps) {}
}
