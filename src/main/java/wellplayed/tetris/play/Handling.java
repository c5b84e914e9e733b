package wellplayed.tetris.play;

/**
 * How held keys repeat.
 *
 * @param dasMillis how long a held shift waits before it repeats
 * @param arrMillis the time between repeats; 0 goes to the wall
 * @param softDropFactor soft drop's speed as a multiple of gravity; 0 goes straight down
 * @param dasAfterSwitch whether a shift that is still held waits anew when the opposite one is let go
 * @param dropGuard whether a hard drop is ignored just after a brick has locked by itself
 */
public record Handling(int dasMillis, int arrMillis, int softDropFactor, boolean dasAfterSwitch, boolean dropGuard) {
    public static final Handling DEFAULT = new Handling(167, 33, 20, false, true);
}
