package wellplayed.tetris.records;

import java.sql.SQLException;
import wellplayed.store.Sql;

/** The matches that one person has won and lost against another, whoever sat on the left or was the host. */
public record RunningScore(long won, long lost) {
    /** Two windows that play each other on one data folder both store the last round. Its seed makes it count once. */
    private static final String WINS = """
            SELECT count(DISTINCT seed) FROM friend_rounds JOIN games ON id = game WHERE game <= ?1
                AND (player = ?2 AND friend = ?3 AND outcome > 0 OR player = ?3 AND friend = ?2 AND outcome < 0)
            """;

    /** Counts the matches up to and including the game with this id. */
    static RunningScore upTo(Sql sql, long id, String player, String friend) throws SQLException {
        return new RunningScore(sql.number(WINS, id, player, friend), sql.number(WINS, id, friend, player));
    }
}
