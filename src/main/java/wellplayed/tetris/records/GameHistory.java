package wellplayed.tetris.records;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.store.Database;
import wellplayed.tetris.rules.Mode;

/** The kept games in the order of their dates. Where a mode is optional, none means all. */
public final class GameHistory {
    private final Database database;

    GameHistory(Database database) {
        this.database = database;
    }

    public int count(Optional<Mode> mode) throws IOException {
        return database.read(sql -> (int) sql.number(
                "SELECT count(*) FROM games" + where(mode),
                mode.stream().map(Mode::id).toArray()));
    }

    /** Returns at most so many games, the latest first, after skipping some. */
    public List<GameRecord> page(Optional<Mode> mode, int skipped, int most) throws IOException {
        String latestFirst = " ORDER BY played DESC, id DESC";
        // The inner query skips along an index, without reading the rows that it passes.
        String query = "SELECT " + GameRecord.COLUMNS + " FROM games WHERE id IN (SELECT id FROM games" + where(mode)
                + latestFirst + " LIMIT ? OFFSET ?)" + latestFirst;
        Object[] values = Stream.<Object>concat(mode.stream().map(Mode::id), Stream.of(most, skipped))
                .toArray();
        return database.read(sql -> sql.query(query, GameRecord::read, values));
    }

    /** Returns every game of a mode, the earliest first. */
    public List<GameRecord> all(Mode mode) throws IOException {
        return database.read(sql -> sql.query(
                "SELECT " + GameRecord.COLUMNS + " FROM games WHERE mode = ? ORDER BY played, id",
                GameRecord::read,
                mode.id()));
    }

    public Progress progress(Mode mode) throws IOException {
        return database.read(sql -> Progress.read(sql, mode));
    }

    /** Returns the progress in the ranked mode that was last completed, or else in the first. */
    public Progress latestProgress() throws IOException {
        return database.read(sql -> {
            Mode latest = Mode.ranked().get(0);
            long latestPlayed = 0;
            for (Mode mode : Mode.ranked()) {
                long played = sql.number("SELECT max(played) FROM games WHERE completed = 1 AND mode = ?", mode.id());
                if (played > latestPlayed) {
                    latest = mode;
                    latestPlayed = played;
                }
            }
            return Progress.read(sql, latest);
        });
    }

    private static String where(Optional<Mode> mode) {
        return mode.isPresent() ? " WHERE mode = ?" : "";
    }
}
