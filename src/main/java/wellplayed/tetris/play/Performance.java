package wellplayed.tetris.play;

import wellplayed.tetris.game.Tally;
import wellplayed.tetris.rules.Gravity;

/**
 * The rates by which versus players compare themselves, over one round or several. Internal.
 *
 * @param steps the time played, in 1/60 s
 * @param garbageLines how many rows of garbage were cleared
 */
public record Performance(long steps, long bricks, long attack, long garbageLines) {
    public static final Performance NONE = new Performance(0, 0, 0, 0);

    private static final int SECONDS_PER_MINUTE = 60;

    /** The VS score counts the rows of this many seconds. */
    private static final int VS_SECONDS = 100;

    public static Performance of(Tally tally) {
        return new Performance(tally.steps(), tally.bricks(), tally.attack(), tally.garbageLines());
    }

    public Performance plus(Performance other) {
        return new Performance(
                steps + other.steps, bricks + other.bricks, attack + other.attack, garbageLines + other.garbageLines);
    }

    /** Returns the pieces per second. */
    public double pps() {
        return perSecond(bricks);
    }

    /** Returns the attack per minute. */
    public double apm() {
        return perSecond(attack) * SECONDS_PER_MINUTE;
    }

    /** Returns the attack per piece. */
    public double app() {
        return bricks == 0 ? 0 : (double) attack / bricks;
    }

    /** Returns the VS score: the rows of attack and of cleared garbage in 100 seconds. */
    public double vsScore() {
        return perSecond(attack + garbageLines) * VS_SECONDS;
    }

    private double perSecond(long amount) {
        return steps == 0 ? 0 : (double) amount * Gravity.STEPS_PER_SECOND / steps;
    }
}
