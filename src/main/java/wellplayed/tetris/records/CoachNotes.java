package wellplayed.tetris.records;

import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import wellplayed.store.Database;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.BrickReview;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SavedGame;

/** What is kept of the reviews of the player's own games: accuracy, kinds of error, and the puzzles that they gave. */
public final class CoachNotes {
    /** How many games count as recent. */
    public static final int RECENT_GAMES = 20;

    /** By box: the days until a puzzle comes back. A failure puts it in box 1, and a pass in the next, or out of the last. */
    private static final List<Integer> DAYS = List.of(0, 1, 3, 7);

    private static final String RECENT =
            "SELECT id, played, bricks FROM games WHERE mode <> 'practice' AND bricks BETWEEN 1 AND "
                    + Review.MAX_BRICKS + " ORDER BY played DESC, id DESC LIMIT " + RECENT_GAMES;

    private final Database database;

    CoachNotes(Database database) {
        this.database = database;
    }

    /** Keeps the review of a game, and makes its mistakes puzzles. Returns the game's id, or 0 if it is not one of ours. */
    public long keep(SavedGame game, Review review) throws IOException {
        long id = database.read(sql -> sql.number("SELECT id FROM games WHERE checksum = ?", game.checksum()));
        return id == 0
                ? 0
                : database.write(sql -> {
                    if (!review.notes().isEmpty()
                            && sql.update("INSERT OR IGNORE INTO reviews VALUES (?, ?)", id, review.accuracy()) == 1) {
                        for (BrickReview note : review.errors()) {
                            keep(sql, id, note);
                        }
                    }
                    return id;
                });
    }

    private static void keep(Sql sql, long id, BrickReview note) throws SQLException {
        sql.update(
                "INSERT INTO faults VALUES (?, ?, 1, ?) ON CONFLICT DO UPDATE SET times = times + 1, loss = loss + excluded.loss",
                id,
                note.verdict().reason().orElseThrow().fault().name(),
                note.verdict().loss());
        if (note.grade().isSerious()) {
            sql.update(
                    "INSERT OR IGNORE INTO puzzles VALUES (?, ?, 0, 0)",
                    id,
                    note.turn().position());
        }
    }

    /** Returns the ids of the recent games that have no review yet. */
    public List<Long> unreviewed() throws IOException {
        return database.read(sql -> sql.query(
                "SELECT id FROM (" + RECENT + ") WHERE id NOT IN (SELECT game FROM reviews)", row -> row.whole("id")));
    }

    /** Returns the kinds of error in the recent games, the costliest first. */
    public List<Habit> habits() throws IOException {
        return database.read(sql -> sql.query(
                "WITH recent AS (SELECT id, bricks, ntile(2) OVER (ORDER BY played DESC, id DESC) AS half FROM ("
                        + RECENT + ")"
                        + """
                         WHERE id IN (SELECT game FROM reviews))
                        SELECT fault, sum(loss) / (SELECT sum(loss) FROM faults JOIN recent ON id = game) AS share,
                            100 * total(times * (half = 2)) / (SELECT sum(bricks) FROM recent WHERE half = 2) AS earlier,
                            100 * total(times * (half = 1)) / (SELECT sum(bricks) FROM recent WHERE half = 1) AS lately
                        FROM faults JOIN recent ON id = game GROUP BY fault ORDER BY share DESC, fault
                        """,
                Habit::read));
    }

    /** Returns the puzzles to play on a day: first those that have come back, and then the newest. */
    public List<Puzzle> due(LocalDate day) throws IOException {
        return database.read(sql -> sql.query(
                "SELECT game, position FROM puzzles WHERE due <= ? ORDER BY box = 0, game DESC, position",
                row -> new Puzzle(row.whole("game"), row.whole("position")),
                day.toEpochDay()));
    }

    /** Notes a try. A pass counts only if the puzzle was due, and ends one that was never failed. */
    public void noteTry(Puzzle puzzle, boolean passed, LocalDate day) throws IOException {
        String same = " WHERE game = ?1 AND position = ?2 AND due <= ?3";
        database.write(sql -> {
            long today = day.toEpochDay();
            int box = passed
                    ? (int) sql.number("SELECT box FROM puzzles" + same, puzzle.game(), puzzle.position(), today) + 1
                    : 1;
            if (passed && (box <= 1 || box >= DAYS.size())) {
                return sql.update("DELETE FROM puzzles" + same, puzzle.game(), puzzle.position(), today);
            }
            return sql.update(
                    "INSERT OR REPLACE INTO puzzles SELECT id, ?, ?, ? FROM games WHERE id = ?",
                    puzzle.position(),
                    today + DAYS.get(box),
                    box,
                    puzzle.game());
        });
    }

    /** The position of a kept game after so many moves. */
    public record Puzzle(long game, long position) {}
}
