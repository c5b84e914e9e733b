package wellplayed.tetris.tetrio;

/**
 * A player's own settings for how the keys act. Times are in frames, with fractions.
 *
 * @param das the delay before a held key starts to repeat
 * @param arr the time between repeats, where 0 goes straight to the wall
 * @param dcd the DAS cut delay, by which a turn or a new piece pauses the repeats
 * @param sdf the soft drop's factor on gravity
 * @param safeLock whether a hard drop is ignored just after a piece has locked by itself
 * @param cancel whether releasing one direction restarts the other's delay
 * @param prefersSoftDrop whether a fast soft drop acts before each shift, so that a piece drops into a gap on its way
 * @param initialRotation whether turn keys that are down act on a new piece
 * @param initialHold whether the hold key, if it is down, acts on a new piece
 */
record Handling(
        double das,
        double arr,
        double dcd,
        double sdf,
        boolean safeLock,
        boolean cancel,
        boolean prefersSoftDrop,
        boolean initialRotation,
        boolean initialHold) {

    private static final int INFINITE_SDF = 41;

    static Handling of(Values options) {
        return new Handling(
                required(options, "handling/das"),
                required(options, "handling/arr"),
                options.has("handling/dcd") ? required(options, "handling/dcd") : 0,
                required(options, "handling/sdf"),
                options.flag("handling/safelock", false),
                options.flag("handling/cancel", false),
                options.flag("handling/may20g", false),
                options.text("handling/irs", "").equals("hold"),
                options.text("handling/ihs", "").equals("hold"));
    }

    private static double required(Values options, String name) {
        if (options.number(name) < 0) {
            throw options.invalid(name);
        }
        return options.number(name);
    }

    boolean hasInfiniteSoftDrop() {
        return sdf == INFINITE_SDF;
    }
}
