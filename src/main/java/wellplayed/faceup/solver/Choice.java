package wellplayed.faceup.solver;

import org.apache.commons.numbers.fraction.BigFraction;

/**
 * An action, and the expected final score if the player takes it and then plays perfectly.
 *
 * @param card the index of the card that is flipped, counting from 0, or -1 for stopping
 */
public record Choice(Kind kind, int card, BigFraction value) {
    /** What an action does. If two actions have the same value, the coach recommends the kind listed first. */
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
