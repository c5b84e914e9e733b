package wellplayed.tetris.play;

import java.util.Set;

/**
 * The player's settings for what held keys do.
 *
 * @param dasMillis delayed auto shift (DAS): how long left or right is held before it repeats
 * @param arrMillis auto-repeat rate (ARR): the time between repeats, where 0 moves straight to the wall
 * @param dasCutMillis DAS cut delay: how long the repeats pause after a rotation, and when a new brick appears
 * @param softDropFactor the speed of soft drop as a multiple of gravity, where 0 drops all the way at once
 * @param options the options that are switched on
 */
public record Handling(int dasMillis, int arrMillis, int dasCutMillis, int softDropFactor, Set<Option> options) {
    public static final Handling DEFAULT = new Handling(167, 33, 0, 20, Set.of(Option.DROP_GUARD));

    public boolean has(Option option) {
        return options.contains(option);
    }

    boolean isSoftDropInstant() {
        return softDropFactor == 0;
    }

    /** A part of the handling that is either on or off. */
    public enum Option {
        /** DAS starts again for a direction that is still held when the opposite one is released. */
        DAS_AFTER_SWITCH,
        /** A hard drop is ignored just after a brick has locked without one. */
        DROP_GUARD,
        /** A held soft drop acts before a held shift, so that the brick enters a gap instead of passing over it. */
        SOFT_DROP_FIRST,
        /** Initial rotation (IRS): a held rotation key rotates each new brick. */
        INITIAL_ROTATION,
        /** Initial hold (IHS): a held hold key swaps each new brick. */
        INITIAL_HOLD
    }
}
