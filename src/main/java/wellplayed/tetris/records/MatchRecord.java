package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.Instant;
import wellplayed.store.Sql;

/**
 * The totals of the ranked matches against one rival.
 *
 * @param name the player's name in the latest match
 */
public record MatchRecord(String rival, long won, long lost, String name, Instant last) {
    static final String QUERY = """
            SELECT rival, sum(won) AS won, sum(1 - won) AS lost, name, max(played) AS last
            FROM matches JOIN games ON id = game WHERE rules = ? GROUP BY rival
            """;

    static MatchRecord read(Sql.Row row) throws SQLException {
        return new MatchRecord(
                row.text("rival"), row.whole("won"), row.whole("lost"), row.text("name"), row.time("last"));
    }
}
