package wellplayed.tetris.tetrio;

import java.util.Optional;

/** The rules of one game. A file leaves out each option that has its default. Times are in frames. */
final class Options {
    private static final double GRAVITY = 0.02;
    private static final int LOCK_TIME = 30;
    private static final int LOCK_RESETS = 15;
    private static final int PREVIEWS = 5;
    private static final int CHARGE_AT = 4;
    private static final int ALL_CLEAR_ATTACK = 10;
    private static final int GARBAGE_SPEED = 20;
    private static final int GARBAGE_CAP = 8;
    private static final int GARBAGE_CAP_MAX = 40;
    private static final int GARBAGE_ARE = 5;
    private static final int GARBAGE_ARE_BUMP = 12;
    private static final double LEVEL_GRAVITY_BASE = 0.8;
    private static final double LEVEL_GRAVITY_SPEED = 0.007;
    private static final int LEVEL_STATIC_LINES = 10;

    private static final int FIRST_VERSION_WITH_INSTANT_FALL = 17;
    private static final int FIRST_VERSION_WITH_CLUTCH = 19;

    /** Larger counts are cut to this, so that no sum of them overflows. No game reaches it. */
    private static final int MAX_COUNT = 1_000_000;

    final int version;
    final long seed;
    final Handling handling;
    final Queue queue;
    final Movement movement;
    final Gravity gravity;
    final Optional<Levels> levels;
    final Attacks attacks;
    final Garbage garbage;

    /** The lines that end the game, or 0 if no number of lines does. */
    final int lineGoal;

    /** Whether garbage is on, without which a file records no attack. */
    final boolean hasGarbage;

    /** An unusual option that is not simulated. */
    final Optional<String> doubtfulOption;

    Options(Values values) {
        version = (int) values.number("version", Coverage.LAST_VERSION);
        seed = (long) values.number("seed");
        if (seed != values.number("seed")) {
            throw values.invalid("seed");
        }
        handling = Handling.of(values);
        queue = new Queue(
                values.flag("no_szo", false), count(values, "nextcount", PREVIEWS), values.flag("display_hold", true));
        movement = movement(values, version);
        gravity = new Gravity(
                new Growing(amount(values, "g", GRAVITY), values.number("gincrease", 0), values.number("gmargin", 0)),
                version >= FIRST_VERSION_WITH_INSTANT_FALL,
                values.flag("gravitymay20g", true));
        levels = values.flag("levels", false) ? Optional.of(levels(values)) : Optional.empty();
        attacks = attacks(values);
        garbage = garbage(values);
        boolean toLines =
                values.text("objective/type", values.text("objective_type", "")).equals("lines");
        lineGoal = toLines ? count(values, eitherName(values, "objective/count", "objective_count"), 0) : 0;
        hasGarbage = values.flag("hasgarbage", false);
        doubtfulOption = Coverage.doubtfulOption(values);
    }

    private static Movement movement(Values values, int version) {
        Spins spins = switch (values.text("spinbonuses", "")) {
            case "all-mini+" -> Spins.ALL_MINI_PLUS;
            case "all-mini" -> Spins.ALL_MINI;
            default -> Spins.T_ONLY;
        };
        return new Movement(
                amount(values, "locktime", LOCK_TIME),
                count(values, "lockresets", LOCK_RESETS),
                values.flag("allow180", false),
                values.flag("allow_harddrop", true),
                values.flag("clutch", true) && version >= FIRST_VERSION_WITH_CLUTCH,
                spins);
    }

    private static Levels levels(Values values) {
        return new Levels(
                Math.max(1, count(values, "startinglevel", 1)),
                amount(values, "levelspeed", 1),
                values.flag("levelstatic", false) ? count(values, "levelstaticspeed", LEVEL_STATIC_LINES) : 0,
                values.number(eitherName(values, "levelgbase", "gbase"), LEVEL_GRAVITY_BASE),
                values.number(eitherName(values, "levelgspeed", "gspeed"), LEVEL_GRAVITY_SPEED));
    }

    private static Attacks attacks(Values values) {
        return new Attacks(
                new Growing(
                        amount(values, "garbagemultiplier", 1),
                        amount(values, "garbageincrease", 0),
                        values.number("garbagemargin", 0)),
                values.flag("b2bchaining", false),
                values.flag("b2bcharging", false),
                count(values, "b2bcharge_at", CHARGE_AT),
                count(values, "b2bcharge_base", 0),
                new AllClear(
                        count(values, "allclear_garbage", ALL_CLEAR_ATTACK),
                        count(values, "allclear_b2b", 0),
                        values.flag("allclear_b2b_sends", false),
                        values.flag("allclear_b2b_dupes", true)),
                values.flag("garbagespecialbonus", false),
                count(values, "openerphase", 0));
    }

    private static Garbage garbage(Values values) {
        String passthrough = values.text("passthrough", "zero");
        return new Garbage(
                count(values, "garbagespeed", GARBAGE_SPEED),
                Math.min(count(values, "garbagecap", GARBAGE_CAP), count(values, "garbagecapmax", GARBAGE_CAP_MAX)),
                passthrough.equals("zero") || passthrough.equals("consistent"),
                values.number("messiness_change", 1),
                values.number("messiness_inner", 0),
                values.text("garbageentry", "").equals("continuous"),
                count(values, "garbageare", GARBAGE_ARE),
                count(values, "garbagearebump", GARBAGE_ARE_BUMP));
    }

    /** Chooses between an option's names in the two layouts. */
    private static String eitherName(Values values, String name, String otherName) {
        return values.has(name) ? name : otherName;
    }

    private static double amount(Values values, String name, double standard) {
        double amount = values.number(name, standard);
        if (amount < 0) {
            throw values.invalid(name);
        }
        return amount;
    }

    private static int count(Values values, String name, int standard) {
        return (int) Math.min(amount(values, name, standard), MAX_COUNT);
    }

    /** Which pieces can spin. */
    enum Spins {
        /** Only the T, by its corners. */
        T_ONLY,
        /** Any other piece also makes a mini if it cannot move. */
        ALL_MINI,
        /** So does a T that has too few corners. */
        ALL_MINI_PLUS
    }

    /** The pieces that a player can see and choose from. With {@code noSzo}, the first is not an S, a Z or an O. */
    record Queue(boolean noSzo, int previews, boolean hold) {}

    /** How a piece moves and locks. With {@code clutch}, a piece that has no room after a clear spawns higher. */
    record Movement(double lockTime, int lockResets, boolean halfTurn, boolean hardDrop, boolean clutch, Spins spins) {}

    /** A value that grows by {@code perSecond} once the frame is above {@code margin}. */
    record Growing(double start, double perSecond, double margin) {
        /** Returns the value after this frame, given the value before it. */
        double after(int frame, double value) {
            return frame > margin ? value + perSecond / Limits.FRAMES_PER_SECOND : value;
        }
    }

    /**
     * How fast a piece falls, in rows a frame.
     *
     * @param hasInstantFall whether this version can put a piece on the floor between two shifts
     * @param mayBeInstant whether it does so once gravity is above 20 rows a frame
     */
    record Gravity(Growing rows, boolean hasInstantFall, boolean mayBeInstant) {}

    /** Levels, as in Blitz. Each takes {@code staticLines} lines, or if that is 0, more lines than the one before. */
    record Levels(int first, double speed, int staticLines, double gravityBase, double gravitySpeed) {
        private static final int LINES_PER_LEVEL = 5;

        int linesToPass(int level) {
            return staticLines > 0 ? staticLines : (int) Math.max(1, Math.ceil(level * speed * LINES_PER_LEVEL));
        }

        double gravity(int level) {
            double base = Math.max(0, gravityBase - (level - 1) * gravitySpeed);
            return 1.0 / Limits.FRAMES_PER_SECOND / StrictMath.pow(base, level - 1.0);
        }
    }

    /**
     * What clears send.
     *
     * @param chaining whether the back-to-back bonus grows with the chain
     * @param charging whether a chain longer than {@code chargeAt} sends a surge when it breaks
     * @param digBonus whether a hard clear of garbage sends one more row
     * @param openerPieces the number of pieces for which an attack may cancel twice its size
     */
    record Attacks(
            Growing multiplier,
            boolean chaining,
            boolean charging,
            int chargeAt,
            int chargeBase,
            AllClear allClear,
            boolean digBonus,
            int openerPieces) {}

    /**
     * What an all clear earns.
     *
     * @param chain how much it lengthens the back-to-back chain
     * @param sendsBonus whether that alone earns the back-to-back bonus
     * @param addsToHardClear whether that comes on top of a hard clear's own gain
     */
    record AllClear(int attack, int chain, boolean sendsBonus, boolean addsToHardClear) {}

    /**
     * How garbage comes in.
     *
     * @param travel the time from an attack's confirmation until it can rise
     * @param cap the most rows that one lock lets in
     * @param crosses whether attacks that meet in flight cancel each other
     * @param changeBetween the chance that the hole is rolled again between two attacks
     * @param changeWithin the same chance between two rows
     * @param continuous whether rows rise one at a time, {@code interval} apart, while the next piece falls
     * @param pause how long a clear holds up such rows
     */
    record Garbage(
            int travel,
            int cap,
            boolean crosses,
            double changeBetween,
            double changeWithin,
            boolean continuous,
            int interval,
            int pause) {}
}
