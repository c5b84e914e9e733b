package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import wellplayed.store.Sql;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Mode;

/**
 * The data for a chart of the games that the user has completed in a mode, earliest first. Up to {@link #MAX_POINTS} games get one point
 * each. With more games, the time is divided into equal spans, and each span gets one point for each {@link Kind} of game in it.
 *
 * @param reviews the accuracy of the latest reviewed games that were not abandoned, earliest first
 * @param oldReviews the accuracy that the old method gave, which cannot be compared with today's
 */
public record Progress(Mode mode, List<Point> points, List<Accuracy> reviews, List<Accuracy> oldReviews) {
    /** The maximum number of points. More could not be told apart on a screen. */
    public static final int MAX_POINTS = 400;

    /** The modes that have charts. */
    public static final List<Mode> MODES =
            Stream.concat(Mode.ranked().stream(), Stream.of(Mode.VERSUS)).toList();

    private static final int STEPS_PER_MINUTE = 60 * Gravity.STEPS_PER_SECOND;
    private static final String COMPLETED =
            " FROM games WHERE completed = 1 AND mode = ?1 AND typeof(played) = 'integer' AND " + ImportArchive.IS_OWN;
    private static final String POINTS =
            """
            SELECT min(played) AS first, max(played) AS last, count(*) AS games,
                CASE WHEN %s THEN 'IMPORTED' WHEN NOT ranked OR merit = 0 THEN 'UNRANKED'
                    WHEN rules = 'league' THEN 'RANKED_LEAGUE' ELSE 'RANKED' END AS kind,
                avg(merit) AS merit, max(merit) AS best,
                avg(1.0 * bricks / steps) AS pace, avg(1.0 * keys / bricks) AS keys,
                avg(1.0 * attack / steps) AS attack
            """.formatted(ImportArchive.IS_IMPORTED) + COMPLETED + " AND typeof(merit) = 'integer'";

    static Progress read(Sql sql, Mode mode) throws SQLException {
        return new Progress(
                mode,
                readPoints(sql, mode),
                readAccuracy(sql, mode, "gradings", Habits.IS_PLAYED_OUT),
                readAccuracy(sql, mode, "reviews", "bricks > 0"));
    }

    private static List<Accuracy> readAccuracy(Sql sql, Mode mode, String table, String condition) throws SQLException {
        String query = """
                SELECT * FROM (SELECT id, played, accuracy, bricks FROM %s CROSS JOIN games ON id = game
                    WHERE mode = ? AND %s AND %s ORDER BY played DESC LIMIT ?)
                ORDER BY played, id
                """.formatted(table, condition, ImportArchive.IS_OWN);
        return Accuracy.pooled(sql.query(query, Accuracy::read, mode.id(), MAX_POINTS));
    }

    private static List<Point> readPoints(Sql sql, Mode mode) throws SQLException {
        if (sql.number("SELECT count(*) FROM (SELECT 1" + COMPLETED + " LIMIT ?2)", mode.id(), MAX_POINTS + 1)
                <= MAX_POINTS) {
            return sql.query(POINTS + " GROUP BY id ORDER BY last, id", Point::read, mode.id());
        }
        long first = sql.number("SELECT min(played)" + COMPLETED, mode.id());
        long last = sql.number("SELECT max(played)" + COMPLETED, mode.id());
        long span = (last - first) / (MAX_POINTS / 2) + 1;
        String query = POINTS + " GROUP BY (played - ?2) / ?3, kind ORDER BY last";
        return sql.query(query, Point::read, mode.id(), first, span);
    }

    public long games() {
        return points.stream().mapToLong(Point::games).sum();
    }

    /** Tells whether any point combines several games. */
    public boolean isThinned() {
        return games() > points.size();
    }

    /** Converts a {@link Point#merit} to the value that the player sees: seconds in a race, and otherwise the score. */
    public double resultOf(double merit) {
        return mode.isRace() ? -merit / Gravity.STEPS_PER_SECOND : merit;
    }

    /**
     * One game, or the means of several that were played close together.
     *
     * @param merit the score, or in a race the negated number of steps, so that higher is always better
     * @param best the highest merit among the games
     * @param pace bricks per second, or NaN if no time passed
     * @param keys keys per brick, or NaN if no brick was placed
     * @param apm attack per minute, or NaN if no time passed
     */
    public record Point(
            Instant first,
            Instant last,
            long games,
            Kind kind,
            double merit,
            long best,
            double pace,
            double keys,
            double apm) {
        private static Point read(Sql.Row row) throws SQLException {
            return new Point(
                    row.time("first"),
                    row.time("last"),
                    row.whole("games"),
                    Kind.valueOf(row.text("kind")),
                    row.real("merit"),
                    row.whole("best"),
                    row.isNull("pace") ? Double.NaN : row.real("pace") * Gravity.STEPS_PER_SECOND,
                    row.isNull("keys") ? Double.NaN : row.real("keys"),
                    row.isNull("attack") ? Double.NaN : row.real("attack") * STEPS_PER_MINUTE);
        }
    }

    /** The kinds of game that a chart tells apart. */
    public enum Kind {
        /** Ranked under the mode's first rules. */
        RANKED,
        /** Ranked under league rules, which have a best of their own. */
        RANKED_LEAGUE,
        UNRANKED,
        IMPORTED
    }
}
