package wellplayed.faceup.records;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import wellplayed.faceup.CardNotation;
import wellplayed.faceup.FaceUpRound;
import wellplayed.faceup.solver.Review;
import wellplayed.settings.PlayerName;
import wellplayed.store.Database;
import wellplayed.store.Database.Schema;
import wellplayed.store.Sql;

/** Stores finished FaceUp games in the database, and reads the history and the leaderboard. */
public final class FaceUpArchive {
    private static final int LEADERBOARD_SIZE = 10;
    private static final Schema SCHEMA = new Schema("faceup", List.of("""
                    CREATE TABLE faceup_games (
                        id INTEGER PRIMARY KEY, name TEXT NOT NULL, played INTEGER NOT NULL, source TEXT NOT NULL,
                        day TEXT NOT NULL, hand TEXT NOT NULL, flips INTEGER NOT NULL, picks TEXT NOT NULL,
                        score INTEGER NOT NULL, lost REAL, hinted INTEGER NOT NULL, ranked INTEGER NOT NULL)
                    """));

    private final Database database;

    /** Does not open the database yet. {@code notices} gets a message whenever damaged data is worked around. */
    public FaceUpArchive(Path folder, Consumer<String> notices) {
        this.database = new Database(folder, SCHEMA, notices);
    }

    /** Stores a finished game, unless the player chose its cards. Only the first try at a daily deal is ranked. */
    public void record(Deal deal, Optional<Review> review, boolean hinted, String name) throws IOException {
        if (deal.source() == Deal.Source.HAND) {
            return;
        }
        FaceUpRound round = deal.round();
        String source = deal.source().name();
        String day = deal.day().toString();
        database.write(sql -> {
            boolean repeat = deal.source() == Deal.Source.DAILY && hasPlayedDaily(sql, deal.day());
            return sql.update(
                    "INSERT INTO faceup_games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?, ?)",
                    PlayerName.clean(name),
                    Instant.now().toEpochMilli(),
                    source,
                    day,
                    CardNotation.format(round.hand().getCards()),
                    round.flips(),
                    round.picks().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                    round.score(),
                    review.<Object>map(known -> known.lost().doubleValue()).orElse(""),
                    hinted,
                    deal.isRankable() && !hinted && !repeat);
        });
    }

    /** Tells whether a try at a day's deal is stored, so that another would not be ranked. */
    public boolean hasPlayedDaily(LocalDate day) throws IOException {
        return database.read(sql -> hasPlayedDaily(sql, day));
    }

    private static boolean hasPlayedDaily(Sql sql, LocalDate day) throws SQLException {
        String tries = "SELECT count(*) FROM faceup_games WHERE source = ? AND day = ?";
        return sql.number(tries, Deal.Source.DAILY.name(), day.toString()) > 0;
    }

    /** Returns all games, the latest first. */
    public List<FaceUpRecord> history() throws IOException {
        return database.read(sql -> sql.query("SELECT * FROM faceup_games ORDER BY id DESC", FaceUpRecord::read));
    }

    /** Returns the ten ranked games with the highest scores. Of two equal scores, the earlier comes first. */
    public List<FaceUpRecord> leaderboard() throws IOException {
        return database.read(sql -> sql.query(
                "SELECT * FROM faceup_games WHERE ranked = 1 ORDER BY score DESC, id LIMIT ?",
                FaceUpRecord::read,
                LEADERBOARD_SIZE));
    }
}
