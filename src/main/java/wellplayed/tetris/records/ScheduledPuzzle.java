package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.records.CoachNotes.Puzzle;
import wellplayed.tetris.rules.Mode;

/**
 * A stored puzzle, with the facts by which puzzles are filtered.
 *
 * @param fault the kind of error. It is empty if the puzzle is left from the old method, which proved nothing
 * @param dueDay the day from which it is due, counted from 1970
 */
public record ScheduledPuzzle(Puzzle puzzle, Mode mode, Optional<Fault> fault, long dueDay) {
    static final String QUERY =
            "SELECT game, position, mode, fault, due FROM puzzles CROSS JOIN games ON id = puzzles.game"
                    + " LEFT JOIN (SELECT * FROM errors WHERE puzzle = 1) USING (game, position)"
                    + " WHERE " + ImportArchive.IS_OWN + " ORDER BY box = 0, played DESC, game DESC, position";

    static ScheduledPuzzle read(Sql.Row row) throws SQLException {
        return new ScheduledPuzzle(
                new Puzzle(row.whole("game"), row.whole("position")),
                GameRecord.modeOf(row),
                row.isNull("fault") ? Optional.empty() : Optional.of(Fault.valueOf(row.text("fault"))),
                row.whole("due"));
    }

    /** Returns the puzzles that pass a filter, in the same order. */
    public static List<Puzzle> select(List<ScheduledPuzzle> puzzles, Predicate<ScheduledPuzzle> filter) {
        return puzzles.stream().filter(filter).map(ScheduledPuzzle::puzzle).toList();
    }

    /** Tells whether a review by today's method has chosen this puzzle. */
    public boolean isProven() {
        return fault.isPresent();
    }

    public boolean isAbout(Fault kind) {
        return fault.equals(Optional.of(kind));
    }

    public boolean isDue(LocalDate day) {
        return dueDay <= day.toEpochDay();
    }
}
