package wellplayed.tetris.records;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.settings.PlayerName;
import wellplayed.store.Backlog;
import wellplayed.store.Database;
import wellplayed.store.Sql;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.text.Errors;

/** The Tetris tables of the database. They store every game with its moves; leaderboards are queries on them. */
public final class GameArchive {
    /** The number of places on a leaderboard. */
    public static final int LEADERBOARD_SIZE = 10;

    private final Database database;
    private final CoachNotes coachNotes;
    private final ImportArchive imports;
    private final Backlog renames;

    /** Creates the archive without opening the database. {@code notices} is told of damage that was worked around. */
    public GameArchive(Path folder, Consumer<String> notices) {
        this.database = new Database(folder, GameTables.SCHEMA, notices);
        this.coachNotes = new CoachNotes(database, new Backlog(folder, "puzzle", notices));
        this.imports = new ImportArchive(database, new Originals(folder));
        this.renames = new Backlog(folder, "name", notices);
    }

    public GameHistory history() {
        return new GameHistory(database);
    }

    public CoachNotes coachNotes() {
        return coachNotes;
    }

    public ImportArchive imports() {
        return imports;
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
            return rank(sql, id != 0 ? id : GameTables.insert(sql, game, PlayerName.clean(name), played));
        });
    }

    /** Returns the rank of a stored game. It is empty if the game is not in the database. */
    public Optional<Rank> rankOf(SavedGame game) throws IOException {
        String checksum = game.checksum();
        return database.read(sql -> {
            long id = idOf(sql, checksum);
            return id == 0 ? Optional.empty() : Optional.of(rank(sql, id));
        });
    }

    /** Returns the id of the stored game with this checksum, or 0 if there is none. */
    static long idOf(Sql sql, String checksum) throws SQLException {
        return sql.number("SELECT id FROM games WHERE checksum = ?", checksum);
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

    /** Notes a game's new name in the backlog, without touching the database. */
    public void rename(long id, String name) throws IOException {
        renames.add(Map.of("game", id, "name", PlayerName.clean(name)));
    }

    void flush() throws IOException {
        renames.flush();
        coachNotes.flush();
    }

    /** Passes the new names and the tries at puzzles from the backlog to the database. */
    public void catchUp() {
        renames.catchUp(change -> {
            String name = PlayerName.clean(change.text("name"));
            database.write(sql -> sql.update("UPDATE games SET name = ? WHERE id = ?", name, change.whole("game")));
            return true;
        });
        coachNotes.catchUp();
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

    /** Returns the ids of a few games of the same mode that were played here before this one, the latest first. */
    List<Long> gamesBefore(SavedGame game, int limit) throws IOException {
        String query = "SELECT id FROM games WHERE mode = ? AND NOT " + ImportArchive.IS_IMPORTED
                + " AND id < coalesce((SELECT id FROM games WHERE checksum = ?), id + 1) ORDER BY id DESC LIMIT ?";
        return database.query(query, row -> row.whole("id"), game.setup().mode().id(), game.checksum(), limit);
    }

    /** Removes a game, with its moves and its review. If it was ranked, a copy of it cannot be ranked again. */
    public void delete(long id) throws IOException {
        database.write(sql -> GameTables.delete(sql, id));
    }

    /** Empties a leaderboard. Its games are kept, but are no longer ranked. */
    public void clearLeaderboard(Leaderboard board) throws IOException {
        String update = "UPDATE games SET ranked = 0 WHERE ranked = 1 AND mode = ? AND rules = ?";
        database.write(
                sql -> sql.update(update, board.mode().id(), board.rules().name()));
    }
}
