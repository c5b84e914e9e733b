package wellplayed.tetris.records;

import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.rules.Mode;

/** Stores the results of the coach's reviews: accuracy, the errors that mattered, and the schedule of puzzles. */
public final class CoachNotes {
    /**
     * The days until a puzzle is due again, by its box, as in the Leitner system. A new puzzle is in box 0. A failure
     * moves it to box 1. A pass moves it up one box, or deletes it if it was in box 0 or the last box.
     */
    private static final List<Integer> DAYS_BY_BOX = List.of(0, 1, 3, 7);

    /**
     * A condition on a game {@code ?1} and a position {@code ?2}: a failed try there makes the puzzle come back. Any
     * error can be tried from its review, but only the review's puzzles come back. The last clause is for a try that an
     * earlier release has left in the backlog, whose game has no review by today's method.
     */
    private static final String IS_PUZZLE = """
            (EXISTS (SELECT 1 FROM puzzles WHERE game = ?1 AND position = ?2)
                OR EXISTS (SELECT 1 FROM errors WHERE game = ?1 AND position = ?2 AND puzzle = 1)
                OR ?1 NOT IN (SELECT game FROM gradings))
            """;

    private final Database database;
    private final Backlog tries;

    CoachNotes(Database database, Backlog tries) {
        this.database = database;
        this.tries = tries;
    }

    /**
     * Stores a game's review and puzzles, once. A review by the old method stays beside it, and a puzzle that is there
     * already keeps its schedule. Returns the game's id, or 0 if it is not in the database.
     */
    public long keep(SavedGame game, Review review) throws IOException {
        String checksum = game.checksum();
        long id = database.read(sql -> GameArchive.idOf(sql, checksum));
        if (id == 0 || review.verdicts().isEmpty()) {
            return id;
        }
        int errors = review.errorsThatMattered().size();
        return database.write(sql -> {
            String insert = "INSERT OR IGNORE INTO gradings SELECT id, ?, ? FROM games WHERE id = ?";
            if (sql.update(insert, review.accuracy(), errors, id) == 1) {
                insertErrors(sql, id, review);
            }
            return id;
        });
    }

    private static void insertErrors(Sql sql, long id, Review review) throws SQLException {
        List<Verdict> puzzles = review.puzzles();
        Set<Fault> pictured = EnumSet.noneOf(Fault.class);
        for (Verdict error : review.errorsThatMattered()) {
            Fault fault = error.reason().orElseThrow().fault();
            long position = error.turn().position();
            boolean isPuzzle = puzzles.contains(error);
            // The costliest errors come first.
            String example = pictured.add(fault) ? Example.of(error).toJson() : "";
            String insert = "INSERT OR REPLACE INTO errors VALUES (?, ?, ?, ?, ?, nullif(?, ''))";
            sql.update(insert, id, position, fault.name(), error.loss(), isPuzzle, example);
            if (isPuzzle) {
                sql.update("INSERT OR IGNORE INTO puzzles VALUES (?, ?, 0, 0)", id, position);
            }
        }
    }

    /** Returns the mode of the user's latest game other than practice, or the first mode if there is none. */
    public Mode lastMode() throws IOException {
        String query = "SELECT mode FROM games WHERE mode <> 'practice' AND " + ImportArchive.IS_OWN
                + " ORDER BY played DESC, id DESC LIMIT 1";
        return database.query(query, GameRecord::modeOf).stream().findFirst().orElse(Progress.MODES.get(0));
    }

    /** Returns the ids of a mode's recent games that have no review by today's method, the latest first. */
    public List<Long> unreviewed(Mode mode) throws IOException {
        String query = "SELECT id FROM (" + Habits.RECENT + ") WHERE id NOT IN (SELECT game FROM gradings)"
                + " ORDER BY played DESC, id DESC";
        return database.query(query, row -> row.whole("id"), mode.id());
    }

    /** Returns what is known of a mode's recent games. Nothing is graded or replayed for it. */
    public Habits habits(Mode mode) throws IOException {
        return database.read(sql -> Habits.read(sql, mode));
    }

    /** Returns the user's puzzles, due or not: repeats first, then new ones, each from the newest game. */
    public List<ScheduledPuzzle> puzzles() throws IOException {
        catchUp();
        return database.query(ScheduledPuzzle.QUERY, ScheduledPuzzle::read);
    }

    /** Returns the puzzles that are due on a day, in the order of {@link #puzzles}. */
    public List<Puzzle> due(LocalDate day) throws IOException {
        return ScheduledPuzzle.select(puzzles(), puzzle -> puzzle.isDue(day));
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
            String reschedule =
                    "INSERT OR REPLACE INTO puzzles SELECT id, ?2, ?3, ?4 FROM games WHERE id = ?1 AND " + IS_PUZZLE;
            return sql.update(reschedule, puzzle.game(), puzzle.position(), today + DAYS_BY_BOX.get(box), box);
        });
    }

    /** A position in a stored game, given by the game's id and the number of moves played. */
    public record Puzzle(long game, long position) {}
}
