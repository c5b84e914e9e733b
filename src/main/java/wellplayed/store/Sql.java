package wellplayed.store;

import java.net.URI;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteErrorCode;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** A connection to the {@link Database}, which runs SQL statements. */
public final class Sql implements AutoCloseable {
    private static final int PRIMARY_CODE_MASK = 0xff;

    /** The driver's log is turned off, as failures arrive as exceptions. An unreferenced logger loses its level. */
    private static final Logger DRIVER_LOG = Logger.getLogger("org.sqlite");

    private final Connection connection;
    private final Consumer<String> notices;

    private Sql(String address, Duration wait, Consumer<String> notices) throws SQLException {
        NativeLibrary.SQLITE.unpack();
        DRIVER_LOG.setLevel(Level.OFF);
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout((int) wait.toMillis());
        this.connection = config.createConnection("jdbc:sqlite:" + address);
        this.notices = notices;
    }

    /** Opens a file. {@code wait} is how long each statement waits for another program's lock. */
    static Sql open(Path file, Duration wait, Consumer<String> notices) throws SQLException {
        return new Sql(address(file.toUri()), wait, notices);
    }

    static Sql inMemory(Consumer<String> notices) throws SQLException {
        return new Sql(":memory:", Duration.ZERO, notices);
    }

    /**
     * Returns a file's address for SQLite. It is a URI, so that a "?" in the path is not read as the start of options.
     * Java writes a Windows share as {@code file://server/…}, and SQLite wants {@code file:////server/…}.
     */
    static String address(URI file) {
        String uri = file.toASCIIString();
        return file.getRawAuthority() == null ? uri : uri.replaceFirst("//", "////");
    }

    /** Returns the general kind of a failure, such as {@code SQLITE_BUSY} for all the ways to meet a lock. */
    static SQLiteErrorCode codeOf(SQLException failure) {
        return SQLiteErrorCode.getErrorCode(failure.getErrorCode() & PRIMARY_CODE_MASK);
    }

    static boolean isDamage(SQLException failure) {
        return codeOf(failure) == SQLiteErrorCode.SQLITE_CORRUPT || codeOf(failure) == SQLiteErrorCode.SQLITE_NOTADB;
    }

    /** Runs a statement with a value for each {@code ?}, and returns how many rows it changed. */
    public int update(String statement, Object... values) throws SQLException {
        try (PreparedStatement prepared = prepare(statement, values)) {
            return prepared.executeUpdate();
        }
    }

    /** Runs a query. A row whose reader throws {@link IllegalArgumentException} is reported and skipped. */
    public <T> List<T> query(String statement, RowReader<T> reader, Object... values) throws SQLException {
        List<T> results = new ArrayList<>();
        try (PreparedStatement prepared = prepare(statement, values);
                ResultSet rows = prepared.executeQuery()) {
            Row row = new Row(rows);
            while (rows.next()) {
                try {
                    results.add(reader.read(row));
                } catch (IllegalArgumentException e) {
                    notices.accept(Text.get("error.database.leftOut", e.getMessage()));
                }
            }
        }
        return results;
    }

    /** Runs a query for a single integer. Returns 0 if there is no row or the value is NULL. */
    public long number(String statement, Object... values) throws SQLException {
        try (PreparedStatement prepared = prepare(statement, values);
                ResultSet rows = prepared.executeQuery()) {
            return rows.next() ? rows.getLong(1) : 0;
        }
    }

    /** Replaces all of this database with the contents of another file, in one transaction. */
    void replaceWith(Path file) throws SQLException {
        int code = connection.unwrap(SQLiteConnection.class).getDatabase().restore("main", address(file.toUri()), null);
        if (code != SQLiteErrorCode.SQLITE_OK.code) {
            throw new SQLException(SQLiteErrorCode.getErrorCode(code).message, null, code);
        }
    }

    /** Closes the connection, and rolls back a transaction that is still open. */
    @Override
    public void close() throws SQLException {
        connection.close();
    }

    PreparedStatement prepare(String statement, Object... values) throws SQLException {
        PreparedStatement prepared = connection.prepareStatement(statement);
        for (int i = 0; i < values.length; i++) {
            prepared.setObject(i + 1, values[i]);
        }
        return prepared;
    }

    /** Converts a row to a value. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(Row row) throws SQLException;
    }

    /** The current row of a query. SQLite lets any column hold any type, so each getter checks the type. */
    public static final class Row {
        private final ResultSet rows;

        private Row(ResultSet rows) {
            this.rows = rows;
        }

        public long whole(String column) throws SQLException {
            if (rows.getObject(column) instanceof Number number && !(number instanceof Double)) {
                return number.longValue();
            }
            throw wrongType(column, "expected.whole");
        }

        /** Returns a time that is stored as milliseconds since the epoch. */
        public Instant time(String column) throws SQLException {
            return Instant.ofEpochMilli(whole(column));
        }

        public double real(String column) throws SQLException {
            if (rows.getObject(column) instanceof Number number) {
                return number.doubleValue();
            }
            throw wrongType(column, "expected.number");
        }

        public String text(String column) throws SQLException {
            if (rows.getObject(column) instanceof String text) {
                return text;
            }
            throw wrongType(column, "expected.text");
        }

        public boolean isNull(String column) throws SQLException {
            return rows.getObject(column) == null;
        }

        private static IllegalArgumentException wrongType(String column, String expectedKey) {
            return Errors.invalid("error.database.field", column, Text.get(expectedKey));
        }
    }
}
