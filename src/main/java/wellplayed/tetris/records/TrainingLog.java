package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.store.Schema;
import wellplayed.store.Sql;

/** The player's tries at lessons and drills. Each try is a row, so noting one twice changes nothing. */
public final class TrainingLog {
    private static final Schema SCHEMA = new Schema(
            "training",
            List.of("CREATE TABLE tries (id TEXT PRIMARY KEY, drill TEXT NOT NULL, passed INTEGER NOT NULL,"
                    + " millis INTEGER NOT NULL)"));

    private final Database database;
    private final Backlog backlog;

    public TrainingLog(Path folder, Consumer<String> notices) {
        database = new Database(folder, SCHEMA, notices);
        backlog = new Backlog(folder, "try", notices);
    }

    /** Notes a try in the backlog, without touching the database. */
    public void note(String drill, boolean passed, long millis) throws IOException {
        backlog.add(Map.of("id", Backlog.newName(), "drill", drill, "passed", passed, "millis", millis));
    }

    void flush() throws IOException {
        backlog.flush();
    }

    /** Passes the tries from the backlog to the database. */
    public void catchUp() {
        backlog.catchUp(tried -> {
            Object[] values = {tried.text("id"), tried.text("drill"), tried.flag("passed"), tried.whole("millis")};
            database.write(sql -> sql.update("INSERT OR IGNORE INTO tries VALUES (?, ?, ?, ?)", values));
            return true;
        });
    }

    /** Returns the record of every drill that has been tried, by its name. */
    public Map<String, DrillRecord> records() throws IOException {
        catchUp();
        String query = """
                SELECT drill, count(*) AS tries, sum(passed) AS passed, sum(passed * millis) AS total,
                    coalesce(min(CASE WHEN passed THEN millis END), 0) AS best
                FROM tries GROUP BY drill""";
        Sql.RowReader<Map.Entry<String, DrillRecord>> reader = row -> Map.entry(
                row.text("drill"),
                new DrillRecord(row.whole("tries"), row.whole("passed"), row.whole("total"), row.whole("best")));
        return database.query(query, reader).stream()
                .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    }
}
