package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.Review;

/**
 * The accuracy over the bricks of one game, or of several together.
 *
 * @param played when the last of those games was played
 */
public record Accuracy(Instant played, double value, long bricks) {
    /** The accuracy over no bricks, to which others can be added. */
    static final Accuracy NONE = new Accuracy(Instant.EPOCH, 0, 0);

    static Accuracy read(Sql.Row row) throws SQLException {
        return new Accuracy(row.time("played"), row.real("accuracy"), row.whole("bricks"));
    }

    /** Adds each game that is too short to those after it, until they have enough bricks. A short rest is left out. */
    static List<Accuracy> pooled(List<Accuracy> games) {
        List<Accuracy> pools = new ArrayList<>();
        Accuracy pool = NONE;
        for (Accuracy game : games) {
            pool = pool.plus(game);
            if (pool.isMeaningful()) {
                pools.add(pool);
                pool = NONE;
            }
        }
        return pools;
    }

    /** Returns the accuracy over these bricks and some later ones, where each brick counts the same. */
    Accuracy plus(Accuracy later) {
        long all = bricks + later.bricks;
        return bricks == 0
                ? later
                : new Accuracy(later.played, (value * bricks + later.value * later.bricks) / all, all);
    }

    /** Tells whether there are enough bricks for the value to be shown. */
    public boolean isMeaningful() {
        return bricks >= Review.BRICKS_FOR_ACCURACY;
    }
}
