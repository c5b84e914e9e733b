package wellplayed.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Statements within one transaction of the {@link Database}. */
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

    /** Runs a query. A row that its reader refuses is reported and left out, and every other row is kept. */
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

    /** Runs a query for one whole number, which is 0 if there is no row. */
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

    /** Makes a value of a query's row. */
    @FunctionalInterface
    public interface RowReader<T> {
        T read(Row row) throws SQLException;
    }

    /** A query's row. SQLite lets any column hold any type, so each value is checked. */
    public static final class Row {
        private final ResultSet rows;

        private Row(ResultSet rows) {
            this.rows = rows;
        }

        public long whole(String column) throws SQLException {
            if (rows.getObject(column) instanceof Number number && !(number instanceof Double)) {
                return number.longValue();
            }
            throw wrong(column, "expected.whole");
        }

        public double real(String column) throws SQLException {
            if (rows.getObject(column) instanceof Number number) {
                return number.doubleValue();
            }
            throw wrong(column, "expected.number");
        }

        public String text(String column) throws SQLException {
            if (rows.getObject(column) instanceof String text) {
                return text;
            }
            throw wrong(column, "expected.text");
        }

        public boolean isNull(String column) throws SQLException {
            return rows.getObject(column) == null;
        }

        private static IllegalArgumentException wrong(String column, String expectedKey) {
            return Errors.invalid("error.database.field", column, Text.get(expectedKey));
        }
    }
}
