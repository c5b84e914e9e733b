package wellplayed.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import wellplayed.text.Text;

/**
 * Rebuilds a damaged database from every row that SQLite can still read. The rows are copied to a new file, whose
 * contents then replace the database's in one transaction. A kill at any moment therefore leaves either the old database
 * or the new one, and other programs only notice a lock. A copy of the damaged file is kept.
 */
final class Salvage {
    /** How far past the highest known id the search goes, in a table whose last page cannot be read. */
    private static final int SEARCH_MARGIN = 1000;

    private final Sql damaged;
    private final Sql fresh;

    private Salvage(Sql damaged, Sql fresh) {
        this.damaged = damaged;
        this.fresh = fresh;
    }

    /** Rebuilds a file, and returns a report for the player. It is empty if another program has rebuilt the file first. */
    static synchronized Optional<String> rebuild(Path file, Schema schema, Duration wait)
            throws IOException, SQLException {
        // The copy comes before the lock, because on Linux closing any handle of a file releases its locks.
        Path copy = Files.copy(file, SafeFiles.draftBeside(file));
        Path rebuilt = SafeFiles.draftBeside(file);
        Path aside = SafeFiles.nameForDamaged(file);
        try {
            try (Sql damaged = Sql.open(file, wait, notice -> {})) {
                if (lockAndReadTables(damaged)) {
                    if (isIntact(damaged)) {
                        return Optional.empty();
                    }
                    List<String> losses = copyAndRepair(damaged, rebuilt, schema);
                    SafeFiles.move(copy, aside);
                    damaged.replaceWith(rebuilt);
                    return Optional.of(Text.get("error.database.rebuilt", String.join(" ", losses), aside));
                }
            }
            return startAnew(file, aside, copy);
        } finally {
            Files.deleteIfExists(copy);
            Files.deleteIfExists(rebuilt);
        }
    }

    /** Locks the database until it is closed. Returns false if even its list of tables cannot be read. */
    private static boolean lockAndReadTables(Sql damaged) throws SQLException {
        try {
            // This setting lets SQLite read a file that is shorter than its header says.
            damaged.update("PRAGMA writable_schema = ON");
            damaged.number("PRAGMA locking_mode = EXCLUSIVE");
            damaged.update("BEGIN EXCLUSIVE");
            damaged.update("COMMIT");
            damaged.number("SELECT sum(length(sql)) FROM sqlite_schema");
            return true;
        } catch (SQLException e) {
            return rethrowUnlessDamage(e, false);
        }
    }

    private static boolean isIntact(Sql sql) throws SQLException {
        try {
            return sql.query("PRAGMA integrity_check(1)", row -> row.text("integrity_check"))
                    .equals(List.of("ok"));
        } catch (SQLException e) {
            return rethrowUnlessDamage(e, false);
        }
    }

    /** Sets aside a file of which nothing can be read, unless another program has replaced it since it was copied. */
    private static Optional<String> startAnew(Path file, Path aside, Path copy) throws IOException {
        Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
        try (FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            channel.lock();
            if (!Files.exists(file) || Files.mismatch(file, copy) >= 0) {
                return Optional.empty();
            }
            SafeFiles.move(file, aside);
            Path journal = file.resolveSibling(file.getFileName() + "-journal");
            if (Files.exists(journal)) {
                SafeFiles.move(journal, aside.resolveSibling(aside.getFileName() + "-journal"));
            }
            return Optional.of(Text.get("error.database.unreadable", aside));
        }
    }

    private static List<String> copyAndRepair(Sql damaged, Path rebuilt, Schema schema) throws SQLException {
        try (Sql fresh = Sql.open(rebuilt, Duration.ZERO, notice -> {})) {
            fresh.update("BEGIN");
            long unreadable = new Salvage(damaged, fresh).copyEverything();
            schema.migrate(fresh);
            List<String> losses = new ArrayList<>();
            losses.add(Text.get(unreadable == 0 ? "error.database.allRead" : "error.database.notRead", unreadable));
            losses.addAll(schema.repair().run(fresh));
            fresh.update("COMMIT");
            return losses;
        }
    }

    /** Copies the tables, their indexes and their rows. Returns about how many rows could not be read. */
    private long copyEverything() throws SQLException {
        fresh.update("PRAGMA user_version = " + damaged.number("PRAGMA user_version"));
        String own = "SELECT sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY type <> 'table'";
        for (String definition : damaged.query(own, row -> row.text("sql"))) {
            fresh.update(definition);
        }
        // The table of the highest ids ever given comes first, because inserting into the others updates it.
        List<String> tables = fresh.query(
                "SELECT format('\"%w\"', name) AS name FROM sqlite_schema WHERE type = 'table'"
                        + " ORDER BY name NOT LIKE '%sqlite_sequence%'",
                row -> row.text("name"));
        long highestId = 0;
        for (String table : tables) {
            highestId = Math.max(highestId, lastIdOf(table).orElse(0));
        }
        long unreadable = 0;
        for (String table : tables) {
            unreadable += copyRows(table, lastIdOf(table).orElse(highestId + SEARCH_MARGIN));
        }
        return unreadable;
    }

    private OptionalLong lastIdOf(String table) throws SQLException {
        return numberIfReadable("SELECT max(rowid) FROM " + table + " NOT INDEXED");
    }

    /**
     * Copies a table in the order of its ids. When a row cannot be read, it tries the following ids one by one until it
     * is past the damaged page. Returns about how many rows it has left behind.
     */
    private long copyRows(String table, long lastId) throws SQLException {
        long next = 0;
        long skipped = 0;
        long lost = 0;
        while (next <= lastId) {
            try (PreparedStatement query = damaged.prepare(
                            "SELECT rowid, * FROM " + table + " WHERE rowid >= ? ORDER BY rowid", next);
                    ResultSet rows = query.executeQuery()) {
                while (rows.next()) {
                    lost += skipped + (insert(table, rows) ? 0 : 1);
                    skipped = 0;
                    next = Math.max(next, rows.getLong(1)) + 1;
                }
                break;
            } catch (SQLException e) {
                next += rethrowUnlessDamage(e, 1);
                skipped++;
            }
        }
        // An index gives the exact number. Without one, a damaged end of the table counts as one row.
        long copied = fresh.number("SELECT count(*) FROM " + table);
        return numberIfReadable("SELECT count(*) FROM " + table).orElse(copied + lost + Math.min(skipped, 1)) - copied;
    }

    /** Inserts the current row. Returns false if damage has made it break a rule of its table. */
    private boolean insert(String table, ResultSet rows) throws SQLException {
        Object[] values = new Object[rows.getMetaData().getColumnCount() - 1];
        for (int column = 0; column < values.length; column++) {
            values[column] = rows.getObject(column + 2); // The columns count from 1, and the first is the id.
        }
        String marks = String.join(", ", Collections.nCopies(values.length, "?"));
        return fresh.update("INSERT OR IGNORE INTO " + table + " VALUES (" + marks + ")", values) == 1;
    }

    private OptionalLong numberIfReadable(String query) throws SQLException {
        try {
            return OptionalLong.of(damaged.number(query));
        } catch (SQLException e) {
            return rethrowUnlessDamage(e, OptionalLong.empty());
        }
    }

    private static <T> T rethrowUnlessDamage(SQLException failure, T answer) throws SQLException {
        if (Sql.isDamage(failure)) {
            return answer;
        }
        throw failure;
    }
}
