package wellplayed.tetris.records;

import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import wellplayed.store.Sql;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.rules.Mode;
import wellplayed.text.Errors;

/**
 * A game's row in the database, without its moves.
 *
 * @param daily whether it is a daily sprint
 * @param round its rival and outcome, if it is a round of versus that {@link GameHistory#page} has read
 * @param replay the replay that it stands for, if it is an imported game that {@link GameHistory#page} has read
 * @param friends the names and the score, if it is a round between two people that {@link GameHistory#page} has read
 */
public record GameRecord(
        long id,
        String name,
        String rules,
        Mode mode,
        Instant played,
        Result result,
        long keys,
        boolean completed,
        boolean ranked,
        boolean daily,
        boolean imported,
        Optional<Round> round,
        Optional<StoredReplay> replay,
        Optional<FriendRound> friends) {
    /** The columns that {@link #read} needs. */
    static final String COLUMNS =
            "id, name, rules, mode, seed, played, score, lines, level, bricks, steps, over, keys, completed, ranked, "
                    + ImportArchive.IS_IMPORTED + " AS imported";

    static GameRecord read(Sql.Row row) throws SQLException {
        Mode mode = modeOf(row);
        Result result = new Result(
                row.whole("score"),
                (int) row.whole("lines"),
                (int) row.whole("level"),
                (int) row.whole("bricks"),
                row.whole("steps"),
                row.whole("over") != 0);
        return new GameRecord(
                row.whole("id"),
                row.text("name"),
                row.text("rules"),
                mode,
                row.time("played"),
                result,
                row.whole("keys"),
                row.whole("completed") != 0,
                row.whole("ranked") != 0,
                DailySprint.isDaily(mode, row.whole("seed")),
                row.whole("imported") != 0,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    static Mode modeOf(Sql.Row row) throws SQLException {
        String id = row.text("mode");
        return Mode.ofId(id).orElseThrow(() -> Errors.invalid("error.database.mode", id));
    }

    /** Tells whether the game counts for a leaderboard. A solo game that scored nothing does not, even if ranked. */
    public boolean competes() {
        return ranked && (result.score() > 0 || mode.hasRival());
    }

    GameRecord with(Optional<Round> itsRound, Optional<StoredReplay> itsReplay, Optional<FriendRound> itsFriends) {
        return new GameRecord(
                id,
                name,
                rules,
                mode,
                played,
                result,
                keys,
                completed,
                ranked,
                daily,
                imported,
                itsRound,
                itsReplay,
                itsFriends);
    }
}
