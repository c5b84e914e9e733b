package wellplayed.tetris.bot;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import wellplayed.text.Resources;

/** The weight of each {@link Feature}. Weights are integers so that every machine computes the same sums. */
public final class Weights {
    /** The resource that holds a column of weights for each name. The tuner writes it. */
    public static final String TABLE = "weights.txt";

    private static final Map<String, Weights> NAMED = readTable();

    private final int[] values = new int[Feature.values().length];

    private Weights() {}

    /** Returns the table's column with this name, which must exist. */
    public static Weights named(String name) {
        return requireNonNull(NAMED.get(name), name);
    }

    public static Weights of(ToIntFunction<Feature> weight) {
        Weights weights = new Weights();
        Arrays.setAll(weights.values, index -> weight.applyAsInt(Feature.values()[index]));
        return weights;
    }

    public int get(Feature feature) {
        return values[feature.ordinal()];
    }

    int times(Feature feature, int count) {
        return get(feature) * count;
    }

    public Weights plus(Weights other) {
        return of(feature -> get(feature) + other.get(feature));
    }

    /** Tells whether these weights aim at more than survival, and so need the features from the stack's height on. */
    boolean aimsBeyondSurvival() {
        return hasAnyWeight(Feature.HEIGHT, Feature.HELD_LONG);
    }

    /** Tells whether any feature from {@code first} to {@code last} has a weight other than 0. */
    boolean hasAnyWeight(Feature first, Feature last) {
        return EnumSet.range(first, last).stream().anyMatch(feature -> get(feature) != 0);
    }

    private static Map<String, Weights> readTable() {
        List<String[]> rows =
                Resources.text(TABLE).lines().map(line -> line.split(" +")).toList();
        Map<String, Weights> named = new HashMap<>();
        for (String[] row : rows.subList(1, rows.size())) {
            Feature feature = Feature.valueOf(row[0].toUpperCase(Locale.ROOT));
            for (int column = 1; column < row.length; column++) {
                named.computeIfAbsent(rows.get(0)[column], name -> new Weights()).values[feature.ordinal()] =
                        row[column].equals(".") ? 0 : Integer.parseInt(row[column]);
            }
        }
        return named;
    }
}
