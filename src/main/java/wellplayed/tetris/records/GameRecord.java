package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.Instant;
import wellplayed.store.Sql;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.rules.Mode;
import wellplayed.text.Errors;

/** A game's row in the database, without its moves. */
public record GameRecord(
        long id, String name, Mode mode, Instant played, Result result, long keys, boolean completed, boolean ranked) {
    /** The columns that {@link #read} needs. */
    static final String COLUMNS =
            "id, name, mode, played, score, lines, level, bricks, steps, over, keys, completed, ranked";

    static GameRecord read(Sql.Row row) throws SQLException {
        String mode = row.text("mode");
        Result result = new Result(
                row.whole("score"),
                (int) row.whole("lines"),
                (int) row.whole("level"),
                (int) row.whole("bricks"),
                row.whole("steps"),
                row.whole("over") != 0);
        return new GameRecord(
                row.whole("id"),
                row.text("name"),
                Mode.ofId(mode).orElseThrow(() -> Errors.invalid("error.database.mode", mode)),
                row.time("played"),
                result,
                row.whole("keys"),
                row.whole("completed") != 0,
                row.whole("ranked") != 0);
    }
}
