package wellplayed.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import wellplayed.text.Text;

/**
 * The tables of one part of the program.
 *
 * @param steps the SQL statements that create them. A database records how many it has run, so never change a released
 *     step: to migrate, add a new one at the end.
 * @param repair makes the tables agree again after rows have been lost, and returns sentences that say what is missing
 */
public record Schema(String name, List<String> steps, Database.Transaction<List<String>> repair) {
    /** The version of the file as a whole. */
    private static final int VERSION = 1;

    /** Creates a schema whose rows do not depend on each other. */
    public Schema(String name, List<String> steps) {
        this(name, steps, sql -> List.of());
    }

    /** Returns how many steps a database has run. Throws if it is from a newer version, which must not be changed. */
    int stepsRunIn(Sql sql) throws SQLException {
        long version = sql.number("PRAGMA user_version");
        long recorded = version == VERSION ? recordedSteps(sql) : 0;
        if (version > VERSION || recorded > steps.size()) {
            throw new SQLException(Text.get("error.database.newer"));
        }
        return recorded > 0 || version != VERSION ? (int) recorded : stepsThatMatch(definitions(sql));
    }

    private long recordedSteps(Sql sql) throws SQLException {
        return sql.number("SELECT steps FROM schemas WHERE name = ?", name);
    }

    /** Counts the steps from the tables themselves, since damage to the file may have cost the recorded number. */
    private int stepsThatMatch(Set<String> found) throws SQLException {
        int matching = 0;
        try (Sql trial = Sql.inMemory(notice -> {})) {
            for (int step = 0; step < steps.size(); step++) {
                trial.update(steps.get(step));
                if (found.containsAll(definitions(trial))) {
                    matching = step + 1;
                }
            }
        }
        return matching;
    }

    private static Set<String> definitions(Sql sql) throws SQLException {
        return Set.copyOf(sql.query("SELECT sql FROM sqlite_schema WHERE sql NOT NULL", row -> row.text("sql")));
    }

    /** Runs the steps that a database has not run yet. */
    void migrate(Sql sql) throws SQLException {
        int stepsRun = stepsRunIn(sql);
        if (stepsRun == steps.size() && recordedSteps(sql) == stepsRun) {
            return;
        }
        sql.update("CREATE TABLE IF NOT EXISTS schemas (name TEXT PRIMARY KEY, steps INTEGER NOT NULL)");
        sql.update("PRAGMA user_version = " + VERSION);
        for (String step : steps.subList(stepsRun, steps.size())) {
            sql.update(step);
        }
        sql.update("INSERT OR REPLACE INTO schemas VALUES (?, ?)", name, steps.size());
    }
}
