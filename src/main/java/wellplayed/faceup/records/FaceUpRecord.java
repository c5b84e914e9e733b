package wellplayed.faceup.records;

import java.sql.SQLException;
import java.time.Instant;
import java.util.OptionalDouble;
import wellplayed.store.Sql;

/**
 * A stored game.
 *
 * @param hand the cards in short notation, such as {@code QH 10D}
 * @param lost the expected points lost by the player's choices, or empty if the game could not be reviewed
 */
public record FaceUpRecord(
        String name,
        Instant played,
        String hand,
        int flips,
        int score,
        OptionalDouble lost,
        boolean daily,
        boolean hinted,
        boolean ranked) {

    static FaceUpRecord read(Sql.Row row) throws SQLException {
        return new FaceUpRecord(
                row.text("name"),
                Instant.ofEpochMilli(row.whole("played")),
                row.text("hand"),
                (int) row.whole("flips"),
                (int) row.whole("score"),
                row.isNull("lost") ? OptionalDouble.empty() : OptionalDouble.of(row.real("lost")),
                row.text("source").equals(Deal.Source.DAILY.name()),
                row.whole("hinted") != 0,
                row.whole("ranked") != 0);
    }
}
