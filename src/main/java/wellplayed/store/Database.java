package wellplayed.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.sqlite.SQLiteErrorCode;
import wellplayed.text.Text;

/**
 * The SQLite file in the data folder. Each call opens it, runs one transaction and closes it, so several processes can
 * share it. A damaged file is rebuilt by {@link Salvage}. A file from a newer version is never changed.
 *
 * <p>Another program can lock the file for as long as it likes, so any call may wait and then fail. What the player has
 * done is therefore written to a file of its own first: see {@link Backlog}.
 */
public final class Database {
    /** The file's name in the data folder. */
    public static final String FILE_NAME = "wellplayed.db";

    /** How long a call waits for a lock. Our own transactions take a few milliseconds. */
    private static final Duration USUAL_WAIT = Duration.ofSeconds(3);

    /** The wait after a call has given up, so that the calls queued behind it do not each wait in full. */
    private static final Duration SHORT_WAIT = Duration.ofMillis(50);

    private final Path file;
    private final Schema schema;
    private final Consumer<String> notices;
    private volatile Duration wait = USUAL_WAIT;

    /** Does not open the file yet. {@code notices} is told of recovered damage, on the thread that found it. */
    public Database(Path folder, Schema schema, Consumer<String> notices) {
        this.file = folder.resolve(FILE_NAME);
        this.schema = schema;
        this.notices = notices;
    }

    /** Loads SQLite, which otherwise adds a few tenths of a second to the first transaction. */
    public static void loadDriver() {
        try {
            Sql.inMemory(notice -> {}).close();
        } catch (SQLException | UnsatisfiedLinkError reportedLater) {
            // The first transaction meets the same failure, and reports it.
        }
    }

    /** Runs a read-only transaction. If the tables do not exist yet, it runs on empty ones in memory. */
    public <T> T read(Transaction<T> work) throws IOException {
        return withRecovery(() -> {
            if (Files.exists(file)) {
                try (Sql sql = Sql.open(file, wait, notices)) {
                    sql.update("BEGIN");
                    int stepsRun = schema.stepsRunIn(sql);
                    if (stepsRun == schema.steps().size()) {
                        return work.run(sql);
                    } else if (stepsRun > 0) {
                        sql.update("COMMIT");
                        return migrateAndRun(sql, work);
                    }
                }
            }
            try (Sql empty = Sql.inMemory(notices)) {
                return migrateAndRun(empty, work);
            }
        });
    }

    /** Runs {@link Sql#query} in a read-only transaction of its own. */
    public <T> List<T> query(String statement, Sql.RowReader<T> reader, Object... values) throws IOException {
        return read(sql -> sql.query(statement, reader, values));
    }

    /** Runs a transaction that writes, after migrating the schema if needed. A failure rolls it back. */
    public <T> T write(Transaction<T> work) throws IOException {
        Files.createDirectories(requireNonNull(file.getParent()));
        return withRecovery(() -> {
            try (Sql sql = Sql.open(file, wait, notices)) {
                return migrateAndRun(sql, work);
            }
        });
    }

    private <T> T migrateAndRun(Sql sql, Transaction<T> work) throws SQLException {
        sql.update("BEGIN IMMEDIATE");
        schema.migrate(sql);
        T result = work.run(sql);
        sql.update("COMMIT");
        return result;
    }

    /** Runs an operation. If the file is damaged, rebuilds it and runs the operation once more. */
    private <T> T withRecovery(Operation<T> operation) throws IOException {
        try {
            T result;
            try {
                result = operation.run();
            } catch (SQLException e) {
                if (!Sql.isDamage(e)) {
                    throw e;
                }
                Salvage.rebuild(file, schema, USUAL_WAIT).ifPresent(notices);
                result = operation.run();
            }
            wait = USUAL_WAIT;
            return result;
        } catch (SQLException e) {
            wait = Sql.codeOf(e) == SQLiteErrorCode.SQLITE_BUSY ? SHORT_WAIT : USUAL_WAIT;
            throw new IOException(Text.get("error.database.unusable", file, cause(e)), e);
        } catch (UnsatisfiedLinkError e) {
            throw new IOException(Text.get("error.database.unusable", file, e.getMessage()), e);
        }
    }

    /** Returns the cause of a failure in words for the player. */
    private static String cause(SQLException failure) {
        return switch (Sql.codeOf(failure)) {
            case SQLITE_BUSY -> Text.get("error.database.locked");
            case SQLITE_FULL -> Text.get("error.database.full");
            case SQLITE_READONLY, SQLITE_PERM -> Text.get("error.database.readOnly");
            case SQLITE_CANTOPEN -> Text.get("error.database.cannotOpen");
            case SQLITE_IOERR -> Text.get("error.database.disk");
            default ->
                failure.getMessage()
                        + (failure.getCause() == null
                                ? ""
                                : ": " + failure.getCause().getMessage());
        };
    }

    /** The statements of one transaction. */
    @FunctionalInterface
    public interface Transaction<T> {
        T run(Sql sql) throws SQLException;
    }

    private interface Operation<T> {
        T run() throws SQLException;
    }
}
