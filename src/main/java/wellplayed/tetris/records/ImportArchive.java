package wellplayed.tetris.records;

import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import wellplayed.store.Database;
import wellplayed.store.Sql;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.play.Performance;
import wellplayed.tetris.records.StoredReplay.Side;
import wellplayed.tetris.tetrio.ImportedGame;
import wellplayed.tetris.tetrio.ImportedReplay;
import wellplayed.tetris.tetrio.ImportedReplay.Kind;
import wellplayed.tetris.tetrio.RefusedGame;
import wellplayed.text.Errors;

/**
 * Stores imported replays. Each of their games is an ordinary stored game, whoever played it, so it can be watched and
 * reviewed like any other. The tables here add which games belong together, and which players are the user.
 */
public final class ImportArchive {
    /** A condition on a game's {@code id}: the user played it, here or under one of their names elsewhere. */
    static final String IS_OWN =
            "id NOT IN (SELECT game FROM imported WHERE player NOT IN (SELECT name FROM own_names))";

    /** A condition on a game's {@code id}: it was played elsewhere. */
    static final String IS_IMPORTED = "id IN (SELECT game FROM imported)";

    /** A condition on a game's {@code id}: it has a row in the history, where a replay's first game stands for all. */
    static final String IS_LISTED =
            "id NOT IN (SELECT game FROM imported EXCEPT SELECT min(game) FROM imported GROUP BY replay)";

    private static final String SIDES = """
            SELECT game, round, player, player IN (SELECT name FROM own_names) AS own, won, lines, steps, bricks,
                attack, garbage
            FROM imported JOIN games ON id = game WHERE replay = ? ORDER BY round, game
            """;

    private final Database database;
    private final Originals originals;

    ImportArchive(Database database, Originals originals) {
        this.database = database;
        this.originals = originals;
    }

    /**
     * Stores those games of a replay that are not stored yet, all or none, and keeps the file's text. The replay must
     * have a game.
     *
     * @param played when it was played
     */
    public Added add(ImportedReplay replay, String text, Instant played) throws IOException {
        List<Snapshot> snapshots = replay.games().stream()
                .map(game -> Attempt.unranked(game.game()).snapshot())
                .toList();
        // The original is written first, so that no kill can leave a stored replay without it.
        String original = originals.keep(text, replay.kind());
        Added added = database.write(sql -> insert(sql, replay, snapshots, original, played));
        dropIfUnused(original);
        return added;
    }

    private static Added insert(
            Sql sql, ImportedReplay replay, List<Snapshot> snapshots, String original, Instant played)
            throws SQLException {
        long id = 0;
        List<Integer> fresh = new ArrayList<>();
        for (int i = 0; i < snapshots.size(); i++) {
            long known = sql.number(
                    "SELECT replay FROM imported WHERE fingerprint = ? AND round = ?",
                    replay.games().get(i).fingerprint(),
                    replay.games().get(i).round());
            id = known == 0 ? id : known;
            if (known == 0) {
                fresh.add(i);
            }
        }
        if (id == 0) {
            sql.update(
                    "INSERT INTO replays (kind, played, original) VALUES (?, ?, ?)",
                    replay.kind().name(),
                    played.toEpochMilli(),
                    original);
            id = sql.number("SELECT last_insert_rowid()");
        }
        int added = 0;
        for (int i : fresh) {
            added += insertGame(sql, id, replay.games().get(i), snapshots.get(i), played);
        }
        for (RefusedGame game : replay.refused()) {
            sql.update(
                    "INSERT OR REPLACE INTO refusals VALUES (?, ?, ?, ?)",
                    id,
                    game.round(),
                    game.player(),
                    game.reason());
        }
        sql.update(
                "DELETE FROM refusals WHERE replay = ?1 AND (round, player) IN (SELECT round, player FROM imported WHERE replay = ?1)",
                id);
        return new Added(id, added);
    }

    /** Returns 1, or 0 if the very same game is part of a replay already. */
    private static int insertGame(Sql sql, long replay, ImportedGame game, Snapshot snapshot, Instant played)
            throws SQLException {
        // Damage to the database can leave a game stored without its place in a replay.
        long id = GameArchive.idOf(sql, snapshot.saved().checksum());
        if (id == 0) {
            // A millisecond for each round keeps the rounds in order.
            id = GameTables.insert(sql, snapshot, game.player(), played.plusMillis(game.round()));
        }
        Tally tally = game.game().getTally();
        return sql.update(
                "INSERT OR IGNORE INTO imported VALUES (?, ?, ?, ?, ?, ?, ?)",
                id,
                replay,
                game.round(),
                game.player(),
                game.fingerprint(),
                tally.hasWon(),
                tally.garbageLines());
    }

    /** Returns a stored replay. Throws if it has been deleted. */
    public StoredReplay replay(long id) throws IOException {
        return database.read(sql -> read(sql, id)).orElseThrow(() -> Errors.io("error.game.gone"));
    }

    /** Returns the replay that a stored game belongs to, if it was imported. */
    static Optional<StoredReplay> replayOf(Sql sql, long game) throws SQLException {
        long id = sql.number("SELECT replay FROM imported WHERE game = ?", game);
        return id == 0 ? Optional.empty() : read(sql, id);
    }

    private static Optional<StoredReplay> read(Sql sql, long id) throws SQLException {
        List<Side> sides = sql.query(SIDES, ImportArchive::readSide, id);
        List<RefusedGame> refused = sql.query(
                "SELECT round, player, reason FROM refusals WHERE replay = ? ORDER BY round",
                row -> new RefusedGame((int) row.whole("round"), row.text("player"), row.text("reason")),
                id);
        Sql.RowReader<StoredReplay> reader =
                row -> new StoredReplay(id, Kind.valueOf(row.text("kind")), row.time("played"), sides, refused);
        return sql.query("SELECT kind, played FROM replays WHERE id = ?", reader, id).stream()
                .filter(replay -> !sides.isEmpty())
                .findFirst();
    }

    private static Side readSide(Sql.Row row) throws SQLException {
        return new Side(
                row.whole("game"),
                (int) row.whole("round"),
                row.text("player"),
                row.whole("own") != 0,
                row.whole("won") != 0,
                row.whole("lines"),
                new Performance(row.whole("steps"), row.whole("bricks"), row.whole("attack"), row.whole("garbage")));
    }

    /** Returns the names that the user has said are theirs. */
    public List<String> ownNames() throws IOException {
        return database.query("SELECT name FROM own_names ORDER BY name", row -> row.text("name"));
    }

    /**
     * Notes which of some players the user is, if any. Names that the user has claimed among other players stay
     * theirs, since people change their names. Every stored game of these players follows.
     */
    public void setOwn(Optional<String> own, Collection<String> players) throws IOException {
        database.write(sql -> {
            for (String player : players) {
                sql.update("DELETE FROM own_names WHERE name = ?", player);
            }
            return own.isEmpty() ? 0 : sql.update("INSERT OR IGNORE INTO own_names VALUES (?)", own.get());
        });
    }

    /** Removes a replay with all its games, their reviews and its original. */
    public void delete(long id) throws IOException {
        List<String> kept = database.write(sql -> {
            List<String> names =
                    sql.query("SELECT original FROM replays WHERE id = ?", row -> row.text("original"), id);
            for (long game : sql.query("SELECT game FROM imported WHERE replay = ?", row -> row.whole("game"), id)) {
                GameTables.delete(sql, game);
            }
            sql.update("DELETE FROM refusals WHERE replay = ?", id);
            sql.update("DELETE FROM replays WHERE id = ?", id);
            return names;
        });
        for (String original : kept) {
            dropIfUnused(original);
        }
    }

    private void dropIfUnused(String original) throws IOException {
        if (database.read(sql -> sql.number("SELECT count(*) FROM replays WHERE original = ?", original)) == 0) {
            originals.drop(original);
        }
    }

    /**
     * What storing a replay did.
     *
     * @param replay the id of the stored replay, which may have been there before
     * @param games how many games were new
     */
    public record Added(long replay, int games) {}
}
