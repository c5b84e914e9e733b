package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import wellplayed.store.Sql;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Mode;

/**
 * A mode's completed games over time, the earliest first. Up to {@link #MOST_POINTS} games are a point each. Of more,
 * the time is cut into equal spans, and a span has one point for its ranked games and one for the others.
 *
 * @param reviews the accuracy of the latest games that have been reviewed, the earliest first
 */
public record Progress(Mode mode, List<Point> points, List<Accuracy> reviews) {
    /** More would not be told apart on a screen. */
    public static final int MOST_POINTS = 400;

    private static final String COMPLETED =
            " FROM games WHERE completed = 1 AND mode = ?1 AND typeof(played) = 'integer'";
    private static final String POINTS = """
            SELECT min(played) AS first, max(played) AS last, count(*) AS games, ranked, avg(merit) AS merit,
                max(merit) AS best, avg(1.0 * bricks / steps) AS pace, avg(1.0 * keys / bricks) AS keys
            """ + COMPLETED + " AND typeof(merit) = 'integer'";

    static Progress read(Sql sql, Mode mode) throws SQLException {
        List<Accuracy> reviews = sql.query(
                "SELECT * FROM (SELECT id, played, accuracy FROM reviews CROSS JOIN games ON id = game WHERE mode = ?"
                        + " ORDER BY played DESC LIMIT ?) ORDER BY played, id",
                row -> new Accuracy(Instant.ofEpochMilli(row.whole("played")), row.real("accuracy")),
                mode.id(),
                MOST_POINTS);
        return new Progress(mode, readPoints(sql, mode), reviews);
    }

    private static List<Point> readPoints(Sql sql, Mode mode) throws SQLException {
        if (sql.number("SELECT count(*) FROM (SELECT 1" + COMPLETED + " LIMIT ?2)", mode.id(), MOST_POINTS + 1)
                <= MOST_POINTS) {
            return sql.query(POINTS + " GROUP BY id ORDER BY last, id", Point::read, mode.id());
        }
        long first = sql.number("SELECT min(played)" + COMPLETED, mode.id());
        long last = sql.number("SELECT max(played)" + COMPLETED, mode.id());
        long span = (last - first) / (MOST_POINTS / 2) + 1;
        String query = POINTS + " GROUP BY (played - ?2) / ?3, ranked ORDER BY last";
        return sql.query(query, Point::read, mode.id(), first, span);
    }

    public long games() {
        return points.stream().mapToLong(Point::games).sum();
    }

    /** Tells whether some point stands for more than one game. */
    public boolean isThinned() {
        return games() > points.size();
    }

    /** Returns a merit as the player knows it: a race's seconds, or a score. */
    public double resultOf(double merit) {
        return mode.isRace() ? -merit / Gravity.STEPS_PER_SECOND : merit;
    }

    /**
     * One game, or the means of some that were played close together.
     *
     * @param merit the score, or a race's steps below zero, so that more is always better
     * @param best the highest merit among them
     * @param pace bricks a second, or NaN if no time passed
     * @param keys keys a brick, or NaN if there was no brick
     */
    public record Point(
            Instant first,
            Instant last,
            long games,
            boolean ranked,
            double merit,
            long best,
            double pace,
            double keys) {
        private static Point read(Sql.Row row) throws SQLException {
            return new Point(
                    Instant.ofEpochMilli(row.whole("first")),
                    Instant.ofEpochMilli(row.whole("last")),
                    row.whole("games"),
                    row.whole("ranked") != 0,
                    row.real("merit"),
                    row.whole("best"),
                    row.isNull("pace") ? Double.NaN : row.real("pace") * Gravity.STEPS_PER_SECOND,
                    row.isNull("keys") ? Double.NaN : row.real("keys"));
        }
    }

    /** The accuracy of one game. */
    public record Accuracy(Instant played, double value) {}
}
