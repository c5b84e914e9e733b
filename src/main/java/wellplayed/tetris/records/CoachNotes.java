package wellplayed.tetris.records;

import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.BrickReview;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.format.SavedGame;

/** Stores the results of the coach's reviews: accuracy, kinds of error, and puzzles made from serious mistakes. */
public final class CoachNotes {
    /** How many games count as recent. */
    public static final int RECENT_GAMES = 20;

    /**
     * The days until a puzzle is due again, by its box, as in the Leitner system. A new puzzle is in box 0. A failure
     * moves it to box 1. A pass moves it up one box, or deletes it if it was in box 0 or the last box.
     */
    private static final List<Integer> DAYS_BY_BOX = List.of(0, 1, 3, 7);

    private static final String RECENT =
            "SELECT id, played, bricks FROM games WHERE mode <> 'practice' AND bricks BETWEEN 1 AND "
                    + Review.MAX_BRICKS + " AND " + ImportArchive.IS_OWN + " ORDER BY played DESC, id DESC LIMIT "
                    + RECENT_GAMES;

    private final Database database;
    private final Backlog tries;

    CoachNotes(Database database, Backlog tries) {
        this.database = database;
        this.tries = tries;
    }

    /** Stores a game's review and puzzles, once. Returns the game's id, or 0 if it is not in the database. */
    public long keep(SavedGame game, Review review) throws IOException {
        long id = database.read(sql -> GameArchive.idOf(sql, game.checksum()));
        if (id == 0) {
            return 0;
        }
        return database.write(sql -> {
            if (!review.notes().isEmpty()
                    && sql.update("INSERT OR IGNORE INTO reviews VALUES (?, ?)", id, review.accuracy()) == 1) {
                for (BrickReview error : review.errors()) {
                    insertError(sql, id, error);
                }
            }
            return id;
        });
    }

    private static void insertError(Sql sql, long id, BrickReview error) throws SQLException {
        String fault = error.verdict().reason().orElseThrow().fault().name();
        String upsert = "INSERT INTO faults VALUES (?, ?, 1, ?)"
                + " ON CONFLICT DO UPDATE SET times = times + 1, loss = loss + excluded.loss";
        sql.update(upsert, id, fault, error.verdict().loss());
        if (error.grade().isSerious()) {
            long position = error.turn().position();
            sql.update("INSERT OR IGNORE INTO puzzles VALUES (?, ?, 0, 0)", id, position);
        }
    }

    /** Returns the ids of the recent games that have no review yet. */
    public List<Long> unreviewed() throws IOException {
        String query = "SELECT id FROM (" + RECENT + ") WHERE id NOT IN (SELECT game FROM reviews)";
        return database.query(query, row -> row.whole("id"));
    }

    /** Returns how many of the recent games were played elsewhere. */
    public long recentImports() throws IOException {
        return database.read(
                sql -> sql.number("SELECT count(*) FROM (" + RECENT + ") WHERE " + ImportArchive.IS_IMPORTED));
    }

    /** Returns the kinds of error in the recent games, the costliest first. */
    public List<Habit> habits() throws IOException {
        String query = """
                WITH recent AS (SELECT id, bricks, ntile(2) OVER (ORDER BY played DESC, id DESC) AS half
                    FROM (%s) WHERE id IN (SELECT game FROM reviews))
                SELECT fault, sum(loss) / (SELECT sum(loss) FROM faults JOIN recent ON id = game) AS share,
                    100 * total(times * (half = 2)) / (SELECT sum(bricks) FROM recent WHERE half = 2) AS earlier,
                    100 * total(times * (half = 1)) / (SELECT sum(bricks) FROM recent WHERE half = 1) AS lately
                FROM faults JOIN recent ON id = game GROUP BY fault ORDER BY share DESC, fault
                """.formatted(RECENT);
        return database.query(query, Habit::read);
    }

    /** Returns the puzzles that are due on a day: repeats first, then new ones, each from the newest game. */
    public List<Puzzle> due(LocalDate day) throws IOException {
        catchUp();
        String query = "SELECT game, position FROM (SELECT game AS id, * FROM puzzles) WHERE due <= ? AND "
                + ImportArchive.IS_OWN + " ORDER BY box = 0, game DESC, position";
        return database.query(query, row -> new Puzzle(row.whole("game"), row.whole("position")), day.toEpochDay());
    }

    /** Notes a try at a puzzle in the backlog, without touching the database. */
    public void noteTry(Puzzle puzzle, boolean passed, LocalDate day) throws IOException {
        tries.add(Map.of(
                "game", puzzle.game(), "position", puzzle.position(), "passed", passed, "day", day.toEpochDay()));
    }

    void flush() throws IOException {
        tries.flush();
    }

    /** Passes the tries from the backlog to the database. */
    void catchUp() {
        tries.catchUp(tried -> {
            reschedule(
                    new Puzzle(tried.whole("game"), tried.whole("position")), tried.flag("passed"), tried.whole("day"));
            return true;
        });
    }

    /** Moves a puzzle to its next box. A pass is ignored unless the puzzle was due. */
    private void reschedule(Puzzle puzzle, boolean passed, long today) throws IOException {
        String ifDue = " WHERE game = ?1 AND position = ?2 AND due <= ?3";
        database.write(sql -> {
            int box = passed
                    ? (int) sql.number("SELECT box FROM puzzles" + ifDue, puzzle.game(), puzzle.position(), today) + 1
                    : 1;
            if (passed && (box <= 1 || box >= DAYS_BY_BOX.size())) {
                return sql.update("DELETE FROM puzzles" + ifDue, puzzle.game(), puzzle.position(), today);
            }
            String reschedule = "INSERT OR REPLACE INTO puzzles SELECT id, ?, ?, ? FROM games WHERE id = ?";
            return sql.update(reschedule, puzzle.position(), today + DAYS_BY_BOX.get(box), box, puzzle.game());
        });
    }

    /** A position in a stored game, given by the game's id and the number of moves played. */
    public record Puzzle(long game, long position) {}
}
