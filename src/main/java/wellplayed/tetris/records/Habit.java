package wellplayed.tetris.records;

import java.sql.SQLException;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.Fault;

/**
 * Statistics for one kind of error over the recent games.
 *
 * @param share its share of the total loss from all errors, from 0 to 1
 * @param earlier errors per 100 bricks in the older half of those games, or NaN if there is only one game
 * @param lately errors per 100 bricks in the newer half
 */
public record Habit(Fault fault, double share, double earlier, double lately) {
    /** A rate that changes by less than this factor is steady. */
    private static final double NOTICEABLE = 1.25;

    static Habit read(Sql.Row row) throws SQLException {
        return new Habit(
                Fault.valueOf(row.text("fault")),
                row.real("share"),
                row.isNull("earlier") ? Double.NaN : row.real("earlier"),
                row.real("lately"));
    }

    public Trend trend() {
        if (Double.isNaN(earlier)) {
            return Trend.UNKNOWN;
        }
        return earlier > lately * NOTICEABLE
                ? Trend.RARER
                : lately > earlier * NOTICEABLE ? Trend.COMMONER : Trend.STEADY;
    }

    /** Whether the error is becoming more or less frequent. */
    public enum Trend {
        UNKNOWN,
        RARER,
        STEADY,
        COMMONER
    }
}
