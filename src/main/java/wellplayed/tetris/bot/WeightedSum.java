package wellplayed.tetris.bot;

/** Adds up features by their weights. */
final class WeightedSum {
    private final int[] weights;
    private int total;

    WeightedSum(Weights weights) {
        this.weights = weights.toArray();
    }

    void add(Feature feature, int count) {
        total += weights[feature.ordinal()] * count;
    }

    void addIf(Feature feature, boolean present) {
        add(feature, present ? 1 : 0);
    }

    /** Returns the total, and starts again from nothing. */
    int take() {
        int taken = total;
        total = 0;
        return taken;
    }
}
