package wellplayed.tetris.records;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import wellplayed.settings.PlayerName;
import wellplayed.store.Schema;
import wellplayed.store.Sql;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.format.SavedGame.Ticket;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Text;

/** The layout of the Tetris tables, and the rows that a game has in them. */
final class GameTables {
    static final Schema SCHEMA = new Schema(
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
                    """,
                    // An imported file. The column "original" names its copy in the data folder.
                    """
                    CREATE TABLE replays (
                        id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, played INTEGER NOT NULL,
                        original TEXT NOT NULL)
                    """,
                    """
                    CREATE TABLE imported (
                        game INTEGER PRIMARY KEY, replay INTEGER NOT NULL, round INTEGER NOT NULL,
                        player TEXT NOT NULL, fingerprint TEXT NOT NULL, won INTEGER NOT NULL, garbage INTEGER NOT NULL)
                    """,
                    "CREATE INDEX imported_by_replay ON imported (replay)",
                    "CREATE INDEX imported_by_fingerprint ON imported (fingerprint)",
                    """
                    CREATE TABLE refusals (
                        replay INTEGER NOT NULL, round INTEGER NOT NULL, player TEXT NOT NULL, reason TEXT NOT NULL,
                        PRIMARY KEY (replay, round, player))
                    """,
                    "CREATE TABLE own_names (name TEXT PRIMARY KEY)",
                    // This index replaces games_completed, as the charts also need the rules and the attack.
                    """
                    CREATE INDEX games_charted
                    ON games (mode, played, ranked, merit, bricks, steps, keys, rules, attack, completed)
                    WHERE completed = 1
                    """,
                    "DROP INDEX games_completed",
                    // This table has the reviews by today's method. "reviews" and "faults" keep those by the old one,
                    // whose figures mean something else. The column "errors" reveals whether damage has cost any rows.
                    "CREATE TABLE gradings (game INTEGER PRIMARY KEY, accuracy REAL NOT NULL, errors INTEGER NOT NULL)",
                    // Each row is an error that mattered. "puzzle" says whether it became a puzzle. Only a game's
                    // costliest error of each kind has an "example".
                    """
                    CREATE TABLE errors (
                        game INTEGER NOT NULL, position INTEGER NOT NULL, fault TEXT NOT NULL, loss REAL NOT NULL,
                        puzzle INTEGER NOT NULL, example TEXT, PRIMARY KEY (game, position))
                    """,
                    // A round between two people, with the score after it. "outcome" is 1 or -1 if it decided the
                    // match.
                    """
                    CREATE TABLE friend_rounds (
                        game INTEGER PRIMARY KEY, player TEXT NOT NULL COLLATE NOCASE, friend TEXT NOT NULL COLLATE NOCASE,
                        won INTEGER NOT NULL, lost INTEGER NOT NULL, outcome INTEGER NOT NULL)
                    """),
            GameTables::repair);

    private GameTables() {}

    /** Stores a game with its moves, and returns its id. */
    static long insert(Sql sql, Snapshot game, String name, Instant played) throws SQLException {
        long id = insertResult(sql, 0, game, name, played);
        sql.update("INSERT INTO saves VALUES (?, ?)", id, SaveFile.format(game.saved()));
        return id;
    }

    /** Removes a game, with its moves and its review. */
    static int delete(Sql sql, long id) throws SQLException {
        for (String table :
                List.of("matches", "reviews", "faults", "gradings", "errors", "puzzles", "imported", "friend_rounds")) {
            sql.update("DELETE FROM " + table + " WHERE game = ?", id);
        }
        sql.update("DELETE FROM saves WHERE id = ?", id);
        return sql.update("DELETE FROM games WHERE id = ?", id);
    }

    /** Stores all but the moves, under the given id or, if that is 0, a new one. Returns the id. */
    private static long insertResult(Sql sql, long givenId, Snapshot game, String name, Instant played)
            throws SQLException {
        Setup setup = game.saved().setup();
        Result result = game.saved().result();
        boolean ranked = game.ranked()
                && game.completed()
                && sql.update("INSERT OR IGNORE INTO ranked_once VALUES (?)", game.id()) == 1;
        sql.update(
                """
                INSERT INTO games (id, checksum, name, rules, mode, seed, played, score, lines, level, bricks, steps,
                    over, keys, ranked, attack, completed, merit)
                VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """,
                givenId,
                game.saved().checksum(),
                game.saved().friends().map(Friends::player).orElse(name),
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
        if (ranked && game.matchOutcome() != 0) {
            String rival = game.saved().rival().orElseThrow().name();
            sql.update("INSERT OR REPLACE INTO matches VALUES (?, ?, ?)", id, rival, game.matchOutcome() > 0);
        }
        FriendRound.insert(sql, id, game);
        return id;
    }

    /** Restores the games that damage has left with nothing but their moves, and counts those left without them. */
    private static List<String> repair(Sql sql) throws SQLException {
        int restored = 0;
        for (long id :
                sql.query("SELECT id FROM saves WHERE id NOT IN (SELECT id FROM games)", row -> row.whole("id"))) {
            restored += restore(sql, id) ? 1 : 0;
        }
        // A game whose replay is lost stays in the history on its own, until its file is imported again.
        sql.update(
                "DELETE FROM imported WHERE replay NOT IN (SELECT id FROM replays) OR game NOT IN (SELECT id FROM games)");
        repairReviews(sql);
        long withoutMoves =
                sql.number("SELECT count(*) FROM games LEFT JOIN saves USING (id) WHERE json_valid(save) IS NOT 1");
        List<String> losses = new ArrayList<>();
        if (restored > 0) {
            losses.add(Text.get("error.database.lostNames", restored));
        }
        if (withoutMoves > 0) {
            losses.add(Text.get("error.database.lostMoves", withoutMoves));
        }
        return losses;
    }

    /** Forgets each review that is no longer whole, so that the coach makes it again, and each puzzle without moves. */
    private static void repairReviews(Sql sql) throws SQLException {
        sql.update("""
                DELETE FROM gradings WHERE game NOT IN (SELECT id FROM games)
                    OR errors <> (SELECT count(*) FROM errors WHERE errors.game = gradings.game)
                """);
        sql.update("DELETE FROM errors WHERE game NOT IN (SELECT game FROM gradings)");
        sql.update(
                "DELETE FROM puzzles WHERE game NOT IN (SELECT id FROM games JOIN saves USING (id) WHERE json_valid(save))");
    }

    /** Plays a save again for its result, and dates it like its nearest neighbour. Returns false if it is damaged. */
    private static boolean restore(Sql sql, long id) throws SQLException {
        String text = String.join("", sql.query("SELECT save FROM saves WHERE id = ?", row -> row.text("save"), id));
        SavedGame saved;
        Attempt played;
        try {
            saved = SaveFile.parse(text);
            played = Attempt.of(saved);
        } catch (IOException damaged) {
            return false;
        }
        // Only a game that could be ranked was stored with a ticket. It takes its place on the leaderboard again.
        String ticket = saved.ticket().map(Ticket::id).orElse("");
        Snapshot game = new Attempt(played.game(), ticket, !ticket.isEmpty(), played.match()).snapshot();
        if (game.completed()) {
            sql.update("DELETE FROM ranked_once WHERE ticket = ?", ticket);
        }
        long date = sql.number("SELECT played FROM games ORDER BY abs(id - ?) LIMIT 1", id);
        insertResult(
                sql,
                id,
                game,
                PlayerName.clean(""),
                date == 0 ? Instant.now().truncatedTo(ChronoUnit.DAYS) : Instant.ofEpochMilli(date));
        return true;
    }
}
