package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.PlayerName;
import wellplayed.store.Database;
import wellplayed.store.Database.Schema;
import wellplayed.store.Sql;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;

/** The Tetris tables of the database. They store every game with its moves; leaderboards are queries on them. */
public final class GameArchive {
    /** The number of places on a leaderboard. */
    public static final int LEADERBOARD_SIZE = 10;

    private static final Schema SCHEMA = new Schema(
            "tetris",
            List.of(
                    """
                    CREATE TABLE games (
                        id INTEGER PRIMARY KEY AUTOINCREMENT, checksum TEXT NOT NULL UNIQUE,
                        name TEXT NOT NULL, rules TEXT NOT NULL, mode TEXT NOT NULL, seed INTEGER NOT NULL,
                        played INTEGER NOT NULL, score INTEGER NOT NULL, lines INTEGER NOT NULL,
                        level INTEGER NOT NULL, bricks INTEGER NOT NULL, steps INTEGER NOT NULL,
                        over INTEGER NOT NULL, keys INTEGER NOT NULL, ranked INTEGER NOT NULL, merit INTEGER NOT NULL)
                    """,
                    "CREATE INDEX games_by_merit ON games (mode, merit DESC, id) WHERE ranked = 1",
                    // The moves have their own table, so that listing games does not read them.
                    "CREATE TABLE saves (id INTEGER PRIMARY KEY REFERENCES games, save TEXT NOT NULL)",
                    // These rows remain when a leaderboard is cleared, so that no game is ranked twice.
                    "CREATE TABLE ranked_once (ticket TEXT PRIMARY KEY)",
                    "ALTER TABLE games ADD attack INTEGER NOT NULL DEFAULT 0",
                    "ALTER TABLE games ADD completed INTEGER NOT NULL DEFAULT 0",
                    "UPDATE games SET completed = over",
                    "CREATE INDEX games_by_date ON games (played)",
                    "CREATE INDEX games_by_mode ON games (mode, played)",
                    // This index covers the progress charts, so that they never read the table itself.
                    """
                    CREATE INDEX games_completed ON games (mode, played, ranked, merit, bricks, steps, keys, completed)
                    WHERE completed = 1
                    """,
                    // A match is stored under the id of its last round.
                    "CREATE TABLE matches (game INTEGER PRIMARY KEY, rival TEXT NOT NULL, won INTEGER NOT NULL)",
                    "CREATE TABLE reviews (game INTEGER PRIMARY KEY, accuracy REAL NOT NULL)",
                    """
                    CREATE TABLE faults (
                        game INTEGER NOT NULL, fault TEXT NOT NULL, times INTEGER NOT NULL, loss REAL NOT NULL,
                        PRIMARY KEY (game, fault))
                    """,
                    """
                    CREATE TABLE puzzles (
                        game INTEGER NOT NULL, position INTEGER NOT NULL, due INTEGER NOT NULL, box INTEGER NOT NULL,
                        PRIMARY KEY (game, position))
                    """));

    private final Database database;

    /** Creates the archive without opening the database. {@code notices} is told of damage that was worked around. */
    public GameArchive(Path folder, Consumer<String> notices) {
        this.database = new Database(folder, SCHEMA, notices);
    }

    public GameHistory history() {
        return new GameHistory(database);
    }

    public CoachNotes coachNotes() {
        return new CoachNotes(database);
    }

    /** Returns the totals of ranked versus matches under these rules, one record for each rival played. */
    public List<MatchRecord> matches(RuleSet rules) throws IOException {
        return database.query(MatchRecord.QUERY, MatchRecord::read, rules.name());
    }

    /** Stores a finished or abandoned game, and returns its rank. Storing an identical game again changes nothing. */
    public Rank record(Snapshot game, String name, Instant played) throws IOException {
        String checksum = game.saved().checksum();
        return database.write(sql -> {
            long id = idOf(sql, checksum);
            return rank(sql, id != 0 ? id : insert(sql, game, PlayerName.clean(name), played));
        });
    }

    /** Returns the id of the stored game with this checksum, or 0 if there is none. */
    static long idOf(Sql sql, String checksum) throws SQLException {
        return sql.number("SELECT id FROM games WHERE checksum = ?", checksum);
    }

    private static long insert(Sql sql, Snapshot game, String name, Instant played) throws SQLException {
        Setup setup = game.saved().setup();
        Result result = game.saved().result();
        boolean ranked = game.ranked()
                && game.completed()
                && sql.update("INSERT OR IGNORE INTO ranked_once VALUES (?)", game.id()) == 1;
        sql.update(
                """
                INSERT INTO games (checksum, name, rules, mode, seed, played, score, lines, level, bricks, steps, over,
                    keys, ranked, attack, completed, merit) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                game.saved().checksum(),
                name,
                setup.rules().name(),
                setup.mode().id(),
                setup.seed(),
                played.toEpochMilli(),
                result.score(),
                result.lines(),
                result.level(),
                result.bricks(),
                result.steps(),
                result.over(),
                game.keys(),
                ranked,
                game.attack(),
                game.completed(),
                setup.mode().isRace() ? -result.steps() : result.score());
        long id = sql.number("SELECT last_insert_rowid()");
        sql.update("INSERT INTO saves VALUES (?, ?)", id, SaveFile.format(game.saved()));
        if (ranked && game.matchOutcome() != 0) {
            String rival = game.saved().rival().orElseThrow().name();
            sql.update("INSERT INTO matches VALUES (?, ?, ?)", id, rival, game.matchOutcome() > 0);
        }
        return id;
    }

    private static Rank rank(Sql sql, long id) throws SQLException {
        long place = sql.number("""
                SELECT count(*) FROM games other, games own
                WHERE own.id = ? AND own.ranked = 1 AND own.score > 0 AND other.ranked = 1 AND other.mode = own.mode
                    AND other.rules = own.rules AND other.merit >= own.merit
                    AND (other.merit > own.merit OR other.id <= own.id)
                """, id);
        return new Rank(id, place);
    }

    public void rename(long id, String name) throws IOException {
        database.write(sql -> sql.update("UPDATE games SET name = ? WHERE id = ?", PlayerName.clean(name), id));
    }

    /** Returns a leaderboard's games, the best first, and the earlier of two equal ones. A score of 0 has no place. */
    public List<GameRecord> leaderboard(Leaderboard board) throws IOException {
        return best(board, Optional.empty());
    }

    public Optional<GameRecord> bestOf(Leaderboard board) throws IOException {
        return leaderboard(board).stream().findFirst();
    }

    /** Returns the best ranked game with this mode, rule set and seed. */
    public Optional<GameRecord> bestOf(Setup setup) throws IOException {
        return best(Leaderboard.of(setup), Optional.of(setup.seed())).stream().findFirst();
    }

    private List<GameRecord> best(Leaderboard board, Optional<Long> seed) throws IOException {
        String query =
                "SELECT " + GameRecord.COLUMNS + " FROM games WHERE ranked = 1 AND score > 0 AND mode = ? AND rules = ?"
                        + seed.map(number -> " AND seed = " + number).orElse("") + " ORDER BY merit DESC, id LIMIT "
                        + LEADERBOARD_SIZE;
        return database.query(
                query, GameRecord::read, board.mode().id(), board.rules().name());
    }

    /** Returns a stored game with its moves. Throws if it has been deleted. */
    public SavedGame saved(long id) throws IOException {
        List<String> found = database.query("SELECT save FROM saves WHERE id = ?", row -> row.text("save"), id);
        return SaveFile.parse(found.stream().findFirst().orElseThrow(() -> Errors.io("error.game.gone")));
    }

    /** Removes a game, with its moves and its review. If it was ranked, a copy of it cannot be ranked again. */
    public void delete(long id) throws IOException {
        database.write(sql -> {
            for (String table : List.of("matches", "reviews", "faults", "puzzles")) {
                sql.update("DELETE FROM " + table + " WHERE game = ?", id);
            }
            sql.update("DELETE FROM saves WHERE id = ?", id);
            return sql.update("DELETE FROM games WHERE id = ?", id);
        });
    }

    /** Empties a leaderboard. Its games are kept, but are no longer ranked. */
    public void clearLeaderboard(Leaderboard board) throws IOException {
        String update = "UPDATE games SET ranked = 0 WHERE ranked = 1 AND mode = ? AND rules = ?";
        database.write(
                sql -> sql.update(update, board.mode().id(), board.rules().name()));
    }
}
