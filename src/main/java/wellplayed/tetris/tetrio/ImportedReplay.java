package wellplayed.tetris.tetrio;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.rules.Mode;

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
        SPRINT(Mode.SPRINT),
        BLITZ(Mode.ULTRA),
        CUSTOM(Mode.ENDLESS),
        MATCH(Mode.VERSUS);

        private final Mode mode;

        Kind(Mode mode) {
            this.mode = mode;
        }

        /** Returns the kind whose games are imported as this mode. */
        public static Kind of(Mode mode) {
            return Stream.of(values())
                    .filter(kind -> kind.mode == mode)
                    .findFirst()
                    .orElse(CUSTOM);
        }

        Mode mode() {
            return mode;
        }
    }
}
