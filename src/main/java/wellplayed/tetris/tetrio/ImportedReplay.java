package wellplayed.tetris.tetrio;

import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What a replay file holds. Each of its games is either in {@code games} or in {@code refused}, in the file's order.
 * Internal.
 *
 * @param players each player's name, once, in the order of their first game
 */
public record ImportedReplay(
        Kind kind,
        Optional<Instant> playedAt,
        List<String> players,
        List<ImportedGame> games,
        List<RefusedGame> refused) {
    /** What was played. */
    public enum Kind {
        SPRINT,
        BLITZ,
        CUSTOM,
        MATCH
    }
}
