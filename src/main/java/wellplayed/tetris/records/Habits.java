package wellplayed.tetris.records;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wellplayed.store.Sql;
import wellplayed.tetris.coach.Fault;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.rules.Mode;

/**
 * What the reviews of one mode's recent games have found.
 *
 * @param games how many of those games have a review
 * @param imported how many of the reviewed games were played elsewhere
 * @param accuracy the accuracy over all their bricks
 * @param ranked the habits, the costliest first
 */
public record Habits(Mode mode, int games, long imported, Accuracy accuracy, List<Habit> ranked) {
    /** How many games of a mode count as recent. */
    public static final int RECENT_GAMES = 20;

    /** A kind of error with a smaller share of the cost is not worth working on. */
    private static final double LEAST_SHARE = 0.05;

    /** A condition on a game: it was not abandoned. A race that topped out is over, though it is not completed. */
    static final String IS_PLAYED_OUT = "(over = 1 OR completed = 1)";

    /** A query for the recent games of the mode {@code ?1}. */
    static final String RECENT = "SELECT id, played, bricks FROM games WHERE mode = ?1 AND bricks BETWEEN 1 AND "
            + Review.MAX_BRICKS + " AND " + IS_PLAYED_OUT + " AND " + ImportArchive.IS_OWN
            + " ORDER BY played DESC, id DESC LIMIT " + RECENT_GAMES;

    private static final String REVIEWED = " FROM (" + RECENT + ") JOIN gradings ON game = id";
    private static final String ERRORS = " FROM errors WHERE game IN (SELECT id" + REVIEWED + ")";
    private static final String EARLIEST_FIRST = " ORDER BY played, id";

    static Habits read(Sql sql, Mode mode) throws SQLException {
        List<Accuracy> games = sql.query("SELECT *" + REVIEWED + EARLIEST_FIRST, Accuracy::read, mode.id());
        long imported = sql.number("SELECT count(*)" + REVIEWED + " WHERE " + ImportArchive.IS_IMPORTED, mode.id());
        Accuracy accuracy = games.stream().reduce(Accuracy.NONE, Accuracy::plus);
        return new Habits(mode, games.size(), imported, accuracy, readHabits(sql, mode));
    }

    private static List<Habit> readHabits(Sql sql, Mode mode) throws SQLException {
        String query = "SELECT fault, sum(loss) / sum(sum(loss)) OVER () AS share" + ERRORS
                + " GROUP BY fault ORDER BY share DESC, fault";
        List<Habit> habits = new ArrayList<>();
        for (Share share : sql.query(query, Share::read, mode.id())) {
            Fault fault = share.fault();
            // An error without a cause that can be named is nothing that a player could work on.
            if (fault != Fault.LOOK_AHEAD && share.value() >= LEAST_SHARE) {
                Frequency frequency = frequencyOf(sql, mode, fault);
                habits.add(new Habit(fault, share.value(), frequency, frequency.trend(), exampleOf(sql, mode, fault)));
            }
        }
        return habits;
    }

    private static Frequency frequencyOf(Sql sql, Mode mode, Fault fault) throws SQLException {
        String query = "SELECT bricks, (SELECT count(*) FROM errors WHERE errors.game = id AND fault = ?2) AS times"
                + REVIEWED + EARLIEST_FIRST;
        return new Frequency(sql.query(
                query, row -> new Frequency.Count(row.whole("times"), row.whole("bricks")), mode.id(), fault.name()));
    }

    private static Optional<Example> exampleOf(Sql sql, Mode mode, Fault fault) throws SQLException {
        String query = "SELECT example" + ERRORS + " AND fault = ?2 AND example NOT NULL"
                + " ORDER BY loss DESC, game DESC LIMIT 1";
        return sql.query(query, row -> Example.parse(row.text("example")), mode.id(), fault.name()).stream()
                .findFirst();
    }

    private record Share(Fault fault, double value) {
        static Share read(Sql.Row row) throws SQLException {
            return new Share(Fault.valueOf(row.text("fault")), row.real("share"));
        }
    }
}
