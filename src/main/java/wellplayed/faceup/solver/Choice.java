package wellplayed.faceup.solver;

import org.apache.commons.numbers.fraction.BigFraction;

/**
 * An action, and the expected final score of best play after it.
 *
 * @param card the card that is flipped, counting from 0; -1 for stopping
 */
public record Choice(Kind kind, int card, BigFraction value) {
    /** What an action does. Of two that are worth the same, the coach names the earlier. */
    public enum Kind {
        STOP,
        /** Turns a card face down. */
        HIDE,
        /** Turns a hidden card up again. */
        SHOW,
        /** Turns up a card that was never seen. */
        REVEAL
    }
}
