package wellplayed.tetris.records;

/** The totals of the tries at one drill. The times are those of the tries that passed. */
public record DrillRecord(long tries, long passed, long totalMillis, long bestMillis) {
    public static final DrillRecord NONE = new DrillRecord(0, 0, 0, 0);

    public DrillRecord plus(DrillRecord other) {
        long best = passed == 0 || other.passed == 0
                ? bestMillis + other.bestMillis
                : Math.min(bestMillis, other.bestMillis);
        return new DrillRecord(tries + other.tries, passed + other.passed, totalMillis + other.totalMillis, best);
    }

    public static DrillRecord ofTry(boolean passed, long millis) {
        return passed ? new DrillRecord(1, 1, millis, millis) : new DrillRecord(1, 0, 0, 0);
    }

    public double successRate() {
        return (double) passed / Math.max(1, tries);
    }

    public long meanMillis() {
        return totalMillis / Math.max(1, passed);
    }
}
