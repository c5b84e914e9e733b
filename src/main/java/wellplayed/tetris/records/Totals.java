package wellplayed.tetris.records;

import java.sql.SQLException;
import wellplayed.store.Sql;

/**
 * The sums over all the games that the user played, in every mode, whether they were finished or given up.
 *
 * @param steps the time played, in 1/60 s
 */
public record Totals(long games, long steps, long bricks, long lines, long keys, long matchesWon) {
    /** Unlike {@code sum}, SQLite's {@code total} cannot overflow, and is 0 for an empty table. */
    private static final String QUERY = """
            SELECT count(*) AS games, total(steps) AS steps, total(bricks) AS bricks, total(lines) AS lines,
                total(keys) AS keys, (SELECT total(won) FROM matches) AS won
            FROM games WHERE
            """ + ImportArchive.IS_OWN;

    static Totals read(Sql sql) throws SQLException {
        Sql.RowReader<Totals> reader = row -> new Totals(
                row.whole("games"),
                (long) row.real("steps"),
                (long) row.real("bricks"),
                (long) row.real("lines"),
                (long) row.real("keys"),
                (long) row.real("won"));
        return sql.query(QUERY, reader).get(0);
    }
}
