package wellplayed.tetris.play;

/**
 * The player's settings for how held keys repeat.
 *
 * @param dasMillis delayed auto shift (DAS): how long left or right is held before it repeats
 * @param arrMillis auto-repeat rate (ARR): the time between repeats, where 0 moves straight to the wall
 * @param softDropFactor the speed of soft drop as a multiple of gravity, where 0 drops all the way at once
 * @param dasAfterSwitch whether DAS starts again for a direction that is still held when the opposite one is released
 * @param dropGuard whether a hard drop is ignored just after a brick has locked without one
 */
public record Handling(int dasMillis, int arrMillis, int softDropFactor, boolean dasAfterSwitch, boolean dropGuard) {
    public static final Handling DEFAULT = new Handling(167, 33, 20, false, true);
}
