package wellplayed.tetris.records;

import java.sql.SQLException;
import java.util.Optional;
import wellplayed.store.Sql;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.play.Friends;

/**
 * A stored round between two people, as the one on the left sees it.
 *
 * @param won the rounds of the match that the player had won once this one was over
 * @param matches their running score at that time
 */
public record FriendRound(String player, String friend, long won, long lost, RunningScore matches) {
    /** Stores the names and the outcome of a game, if it is such a round. */
    static void insert(Sql sql, long id, Snapshot game) throws SQLException {
        Optional<Friends> friends = game.saved().friends();
        if (friends.isPresent()) {
            SavedGame.Rival before = game.saved().rival().orElseThrow();
            sql.update(
                    "INSERT OR REPLACE INTO friend_rounds VALUES (?, ?, ?, ?, ?, ?)",
                    id,
                    friends.get().player(),
                    friends.get().friend(),
                    before.won() + (game.lead() > 0 ? 1 : 0),
                    before.lost() + (game.lead() < 0 ? 1 : 0),
                    game.matchOutcome());
        }
    }

    static Optional<FriendRound> of(Sql sql, long id) throws SQLException {
        Sql.RowReader<FriendRound> reader = row -> new FriendRound(
                row.text("player"),
                row.text("friend"),
                row.whole("won"),
                row.whole("lost"),
                RunningScore.upTo(sql, id, row.text("player"), row.text("friend")));
        return sql.query("SELECT * FROM friend_rounds WHERE game = ?", reader, id).stream()
                .findFirst();
    }
}
