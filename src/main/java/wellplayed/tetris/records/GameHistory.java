package wellplayed.tetris.records;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.store.Database;
import wellplayed.store.Sql;
import wellplayed.tetris.rules.Mode;

/** Queries the stored games by date. An empty {@code Optional<Mode>} means all modes. An imported match counts as one entry. */
public record GameHistory(Database database) {

    public int count(Optional<Mode> mode) throws IOException {
        Object[] values = mode.stream().map(Mode::id).toArray();
        return database.read(sql -> (int) sql.number("SELECT count(*) FROM games" + where(mode), values));
    }

    /** Returns up to {@code limit} games, latest first, after skipping {@code offset} of them. */
    public List<GameRecord> page(Optional<Mode> mode, int offset, int limit) throws IOException {
        String latestFirst = " ORDER BY played DESC, id DESC";
        // The inner query applies the offset on an index, so the skipped rows are never read.
        String query = "SELECT " + GameRecord.COLUMNS + " FROM games WHERE id IN (SELECT id FROM games" + where(mode)
                + latestFirst + " LIMIT ? OFFSET ?)" + latestFirst;
        Object[] values = Stream.<Object>concat(mode.stream().map(Mode::id), Stream.of(limit, offset))
                .toArray();
        return database.read(sql -> {
            List<GameRecord> games = new ArrayList<>();
            for (GameRecord game : sql.query(query, GameRecord::read, values)) {
                games.add(withDetails(sql, game));
            }
            return games;
        });
    }

    private static GameRecord withDetails(Sql sql, GameRecord game) throws SQLException {
        if (game.imported()) {
            return game.with(Optional.empty(), ImportArchive.replayOf(sql, game.id()), Optional.empty());
        }
        Optional<FriendRound> friends = FriendRound.of(sql, game.id());
        boolean againstBot = friends.isEmpty() && game.mode().hasRival();
        return game.with(againstBot ? Round.of(sql, game) : Optional.empty(), Optional.empty(), friends);
    }

    public RunningScore runningScore(String player, String friend) throws IOException {
        return database.read(sql -> RunningScore.upTo(sql, Long.MAX_VALUE, player, friend));
    }

    public Totals totals() throws IOException {
        return database.read(Totals::read);
    }

    /** Returns every game that the user played in a mode, the earliest first. */
    public List<GameRecord> all(Mode mode) throws IOException {
        String query = "SELECT " + GameRecord.COLUMNS + " FROM games WHERE mode = ? AND " + ImportArchive.IS_OWN
                + " ORDER BY played, id";
        return database.query(query, GameRecord::read, mode.id());
    }

    public Progress progress(Mode mode) throws IOException {
        return database.read(sql -> Progress.read(sql, mode));
    }

    /** Returns the progress in the mode last completed, or in the first mode if none was. */
    public Progress latestProgress() throws IOException {
        return database.read(sql -> {
            Mode latest = Progress.MODES.get(0);
            long latestPlayed = 0;
            for (Mode mode : Progress.MODES) {
                long played = sql.number(
                        "SELECT max(played) FROM games WHERE completed = 1 AND mode = ? AND " + ImportArchive.IS_OWN,
                        mode.id());
                if (played > latestPlayed) {
                    latest = mode;
                    latestPlayed = played;
                }
            }
            return Progress.read(sql, latest);
        });
    }

    private static String where(Optional<Mode> mode) {
        return " WHERE " + ImportArchive.IS_LISTED + (mode.isPresent() ? " AND mode = ?" : "");
    }
}
