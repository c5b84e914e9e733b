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
 * The SQLite file in the data folder. Each piece of work opens it, is one transaction, and closes it, so that any number
 * of programs can share it. A damaged file is set aside; one from a newer version is left alone.
 */
public final class Database {
    /** The file's name in the data folder. */
    public static final String FILE_NAME = "wellplayed.db";

    private static final int VERSION = 1;
    private static final int BUSY_MILLIS = 30_000;
    private static final int PRIMARY_CODE = 0xff;

    /** Held, because a logger that nobody holds forgets its level. Failures reach us as exceptions. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    private final Path file;
    private final Schema schema;
    private final Consumer<String> notices;

    /** Opens nothing yet. Damage that is worked around is told to {@code notices}, on the thread that met it. */
    public Database(Path folder, Schema schema, Consumer<String> notices) {
        this.file = folder.resolve(FILE_NAME);
        this.schema = schema;
        this.notices = notices;
        DRIVER_LOG.setLevel(Level.OFF);
    }

    /** Does work that only reads. It needs no file, and no right to write one. */
    public <T> T read(Transaction<T> work) throws IOException {
        return recovering(() -> {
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

    /** Does work that changes the database, wholly or not at all. */
    public <T> T write(Transaction<T> work) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return recovering(() -> migrateAndRun(file.toString(), work));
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
        // As a URI, a folder's name may hold a "?", which the driver would take for the start of options.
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

    private <T> T recovering(Operation<T> operation) throws IOException {
        try {
            try {
                return operation.run();
            } catch (SQLException e) {
                if (!isDamage(e)) {
                    throw e;
                }
                setAsideIfDamaged();
                return operation.run();
            }
        } catch (SQLException | UnsatisfiedLinkError e) {
            throw new IOException(Text.get("error.database.unusable", file, e.getMessage()), e);
        }
    }

    /** Looks again under a lock, since another program may just have put a sound file in the damaged one's place. */
    private void setAsideIfDamaged() throws IOException, SQLException {
        Path lockFile = file.resolveSibling(FILE_NAME + ".lock");
        synchronized (Database.class) {
            try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    FileLock lock = channel.lock()) {
                if (lock.isValid() && Files.exists(file) && !isSound()) {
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

    private boolean isSound() throws SQLException {
        try (Connection connection = open(file.toString())) {
            return new Sql(connection, notices)
                    .query("PRAGMA integrity_check(1)", row -> row.text("integrity_check"))
                    .equals(List.of("ok"));
        } catch (SQLException e) {
            if (isDamage(e)) {
                return false;
            }
            throw e;
        }
    }

    private static boolean isDamage(SQLException failure) {
        int code = failure.getErrorCode() & PRIMARY_CODE;
        return code == SQLiteErrorCode.SQLITE_CORRUPT.code || code == SQLiteErrorCode.SQLITE_NOTADB.code;
    }

    /** What is done in one transaction. */
    @FunctionalInterface
    public interface Transaction<T> {
        T run(Sql sql) throws SQLException;
    }

    private interface Operation<T> {
        T run() throws SQLException;
    }
}
