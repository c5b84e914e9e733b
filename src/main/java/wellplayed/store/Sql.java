package wellplayed.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Runs SQL statements within one transaction of the {@link Database}. */
public final class Sql {
    private final Connection connection;
    private final Consumer<String> notices;

    Sql(Connection connection, Consumer<String> notices) {
        this.connection = connection;
        this.notices = notices;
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

    private PreparedStatement prepare(String statement, Object... values) throws SQLException {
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
