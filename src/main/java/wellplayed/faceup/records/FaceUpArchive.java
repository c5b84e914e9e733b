package wellplayed.faceup.records;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import wellplayed.faceup.solver.Review;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.store.Schema;
import wellplayed.store.Sql;

/** Stores FaceUp games, first in a {@link Backlog} and then in the database, and reads the history and the leaderboard. */
public final class FaceUpArchive {
    private static final int LEADERBOARD_SIZE = 10;
    private static final Schema SCHEMA = new Schema("faceup", List.of("""
                    CREATE TABLE faceup_games (
                        id INTEGER PRIMARY KEY, name TEXT NOT NULL, played INTEGER NOT NULL, source TEXT NOT NULL,
                        day TEXT NOT NULL, hand TEXT NOT NULL, flips INTEGER NOT NULL, picks TEXT NOT NULL,
                        score INTEGER NOT NULL, lost REAL, hinted INTEGER NOT NULL, ranked INTEGER NOT NULL)
                    """));

    private final Database database;
    private final Backlog backlog;

    /** Does not open the database yet. {@code notices} gets a message whenever damaged data is worked around. */
    public FaceUpArchive(Path folder, Consumer<String> notices) {
        this.database = new Database(folder, SCHEMA, notices);
        this.backlog = new Backlog(folder, "faceup", notices);
    }

    /** Notes a game's latest state in the backlog, unless the player chose its cards. The database is not touched. */
    public void note(PlayedHand game) throws IOException {
        if (game.source() != Deal.Source.HAND) {
            backlog.put(game.played() + "-" + ProcessHandle.current().pid(), game);
        }
    }

    /** Writes the games that a full disk has held back. */
    public void flush() throws IOException {
        backlog.flush();
    }

    /** Passes a finished game that has been noted to the database. Its review is given, so it need not be made again. */
    public void record(PlayedHand game, Optional<Review> review) {
        if (game.source() != Deal.Source.HAND) {
            catchUp(waiting -> waiting.equals(game) ? review : waiting.review());
        }
    }

    private void catchUp() {
        catchUp(PlayedHand::review);
    }

    /** Passes the games that nobody is playing any more to the database. */
    private void catchUp(Function<PlayedHand, Optional<Review>> reviewOf) {
        Set<String> dailiesInPlay = new HashSet<>();
        backlog.catchUp(fields -> {
            PlayedHand game = PlayedHand.read(fields);
            boolean daily = game.source() == Deal.Source.DAILY;
            if (game.isInPlay()) {
                dailiesInPlay.add(daily ? game.day() : "");
                return false;
            }
            Optional<Review> review = reviewOf.apply(game);
            database.write(sql -> {
                boolean repeat =
                        daily && (dailiesInPlay.contains(game.day()) || hasOtherTry(sql, game.day(), game.played()));
                return store(sql, game, review, game.rankable() && !repeat);
            });
            return true;
        });
    }

    /** Inserts a game, or updates it if it is there already. */
    private static int store(Sql sql, PlayedHand game, Optional<Review> review, boolean ranked) throws SQLException {
        long id = sql.number("SELECT id FROM faceup_games WHERE played = ? AND hand = ?", game.played(), game.hand());
        return sql.update(
                """
                INSERT INTO faceup_games VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?)
                ON CONFLICT DO UPDATE SET picks = excluded.picks, score = excluded.score, lost = excluded.lost,
                    hinted = excluded.hinted, ranked = excluded.ranked
                """,
                id,
                game.name(),
                game.played(),
                game.source().name(),
                game.day(),
                game.hand(),
                game.flips(),
                game.picks(),
                game.score(),
                review.<Object>map(known -> known.lost().doubleValue()).orElse(""),
                game.hinted(),
                ranked);
    }

    /** Tells whether a day's deal has been tried before, so that this try is not ranked. */
    public boolean isRepeat(Deal daily) throws IOException {
        catchUp();
        return database.read(
                sql -> hasOtherTry(sql, daily.day().toString(), daily.dealt().toEpochMilli()));
    }

    /** Tells whether a day has a try that was dealt before this one, or another that is ranked already. */
    private static boolean hasOtherTry(Sql sql, String day, long dealt) throws SQLException {
        String tries = """
                SELECT count(*) FROM faceup_games WHERE source = ?1 AND day = ?2 AND (played < ?3 OR played > ?3 AND ranked)
                """;
        return sql.number(tries, Deal.Source.DAILY.name(), day, dealt) > 0;
    }

    /** Returns all games, the latest first. */
    public List<FaceUpRecord> history() throws IOException {
        catchUp();
        return database.read(sql -> sql.query("SELECT * FROM faceup_games ORDER BY id DESC", FaceUpRecord::read));
    }

    /** Returns the ten ranked games with the highest scores. Of two equal scores, the earlier comes first. */
    public List<FaceUpRecord> leaderboard() throws IOException {
        catchUp();
        return database.read(sql -> sql.query(
                "SELECT * FROM faceup_games WHERE ranked = 1 ORDER BY score DESC, id LIMIT ?",
                FaceUpRecord::read,
                LEADERBOARD_SIZE));
    }
}
