package wellplayed.tetris.bot;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up features by their weights. */
final class Sum {
    private final int[] weights;
    private int total;
    private @Nullable Map<Feature, Integer> ledger;

    Sum(Weights weights) {
        this.weights = weights.toArray();
    }

    void add(Feature feature, int count) {
        int worth = weights[feature.ordinal()] * count;
        total += worth;
        if (ledger != null && worth != 0) {
            ledger.merge(feature, worth, Integer::sum);
        }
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

    /** From now on, also writes down what each feature adds. */
    void keepLedger(Map<Feature, Integer> entries) {
        ledger = entries;
    }
}
