package wellplayed.tetris.records;

import java.sql.SQLException;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.Fault;

/**
 * One kind of error over the recent games.
 *
 * @param share its part of all that errors cost, from 0 to 1
 * @param earlier how often in 100 bricks of the older half of those games, or NaN if there is only one game
 * @param lately the same for the newer half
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

    /** Where it is heading. */
    public enum Trend {
        UNKNOWN,
        RARER,
        STEADY,
        COMMONER
    }
}
