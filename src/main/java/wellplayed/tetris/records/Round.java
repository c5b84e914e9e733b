package wellplayed.tetris.records;

import java.sql.SQLException;
import java.util.Optional;
import wellplayed.store.Sql;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.rules.Mode;

/**
 * The rival and the outcome of a stored round of versus.
 *
 * @param rival the rival's id, as in {@link wellplayed.tetris.play.Match#rival()}
 */
public record Round(String rival, Outcome outcome) {
    /** A game that has won ends with the move V, so the saves tell the outcome without being played again. */
    private static final String QUERY = """
            SELECT save ->> '$.rival.name' AS rival, save ->> '$.moves' GLOB '*V' AS won,
                save ->> '$.rival.moves' GLOB '*V' AS rival_won, save ->> '$.rival.result.over' AS rival_over,
                save ->> '$.rival.result.bricks' AS rival_bricks
            FROM saves WHERE id = ? AND iif(json_valid(save), json_type(save, '$.rival') = 'object', 0)
            """;

    /** Reads a game's round from its save. It is empty if the save is missing or names no rival. */
    static Optional<Round> of(Sql sql, GameRecord game) throws SQLException {
        return sql.query(QUERY, row -> new Round(row.text("rival"), outcome(row, game.result())), game.id()).stream()
                .findFirst();
    }

    /** Decides as {@link wellplayed.tetris.play.Duel#lead()} does. */
    private static Outcome outcome(Sql.Row row, Result own) throws SQLException {
        if (!own.over()) {
            return Outcome.OPEN;
        }
        if (row.whole("won") != 0) {
            return Outcome.WON;
        }
        long goal = Mode.VERSUS.goal().amount();
        boolean lost = own.bricks() < goal;
        boolean rivalLost =
                row.whole("rival_over") != 0 && row.whole("rival_won") == 0 && row.whole("rival_bricks") < goal;
        if (lost == rivalLost) {
            return Outcome.DRAWN;
        }
        return lost ? Outcome.LOST : Outcome.WON;
    }

    /** How a round ended for the player. */
    public enum Outcome {
        WON,
        LOST,
        DRAWN,
        /** The round was given up before either side was out. */
        OPEN
    }
}
