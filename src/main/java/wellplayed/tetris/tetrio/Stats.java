package wellplayed.tetris.tetrio;

import java.util.Arrays;

/** A value for each {@link Stat}, as a file records it or as a simulation counts it. */
final class Stats {
    /** Older files lack some of them. */
    private static final long ABSENT = Long.MIN_VALUE;

    private final long[] counts = new long[Stat.values().length];

    static Stats recorded(Values values) {
        Stats stats = new Stats();
        Arrays.fill(stats.counts, ABSENT);
        for (Stat stat : Stat.values()) {
            if (values.has(stat.path()) || stat == Stat.PIECES || stat == Stat.LINES) {
                double value = values.number(stat.path());
                if (value < 0 || (value != Math.rint(value) && !stat.isMinor())) {
                    throw values.invalid(stat.path());
                }
                stats.counts[stat.ordinal()] = (long) value;
            }
        }
        return stats;
    }

    boolean has(Stat stat) {
        return get(stat) != ABSENT;
    }

    long get(Stat stat) {
        return counts[stat.ordinal()];
    }

    void add(Stat stat, long amount) {
        counts[stat.ordinal()] += amount;
    }

    /** Raises a figure to this value, if it is lower. */
    void reach(Stat stat, long value) {
        counts[stat.ordinal()] = Math.max(get(stat), value);
    }
}
