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
 * @param fault the kind of error. It is empty if only the old method has found an error there
 * @param dueDay the day from which it is due, counted from 1970
 */
public record ScheduledPuzzle(Puzzle puzzle, Mode mode, Optional<Fault> fault, long dueDay) {
    static final String QUERY = "SELECT game, position, mode, fault, due"
            + " FROM puzzles CROSS JOIN games ON id = puzzles.game LEFT JOIN errors USING (game, position)"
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

    public boolean isDue(LocalDate day) {
        return dueDay <= day.toEpochDay();
    }
}
