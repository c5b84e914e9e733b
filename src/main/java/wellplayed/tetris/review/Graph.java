package wellplayed.tetris.review;

import java.util.List;
import java.util.function.ToDoubleFunction;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.rules.Gravity;
import wellplayed.text.Text;

/**
 * A graph with a value for each brick of a game, which any painter can draw.
 *
 * @param series what is drawn, from back to front. The last is the main one, on which errors are marked
 * @param top the value at the top of the graph. Greater values are cut off
 * @param topLabel that value in words, such as "20 rows"
 * @param danger the value from which the graph is shaded as dangerous. It is {@code top} if nothing is
 */
public record Graph(String title, List<Series> series, double top, String topLabel, double danger) {
    private static final int DANGER_ROWS = 5;

    /** The time graph reaches to this many times the mean, so that one long pause does not flatten the rest. */
    private static final int TIME_RANGE = 4;

    /** The top of the time graph is a multiple of this many seconds. */
    private static final double TIME_STEP = 0.5;

    static int dangerFrom(int rows) {
        return rows - DANGER_ROWS;
    }

    static Graph ofHeights(List<Turn> turns, int rows, boolean hasRival) {
        Series height = seriesOf(Kind.HEIGHT, turns, turn -> turn.after().height());
        List<Series> all = List.of(height);
        if (hasRival) {
            Series incoming = seriesOf(
                    Kind.INCOMING,
                    turns,
                    turn -> turn.after().height() + turn.after().waiting());
            Series attack = seriesOf(Kind.ATTACK, turns, turn -> turn.after().attack() - attackBefore(turn, turns));
            all = List.of(incoming, attack, height);
        }
        return new Graph(Text.get("graph.heights"), all, rows, Text.get("graph.rows", rows), dangerFrom(rows));
    }

    private static int attackBefore(Turn turn, List<Turn> turns) {
        return turn.number() == 1 ? 0 : turns.get(turn.number() - 2).after().attack();
    }

    static Graph ofTimes(List<Turn> turns) {
        Series all = seriesOf(Kind.TIME, turns, turn -> seconds(turn.effort().steps()));
        Series thinking =
                seriesOf(Kind.THINKING, turns, turn -> seconds(turn.effort().thinking()));
        double mean =
                all.values.stream().mapToDouble(Double::doubleValue).average().orElse(0);
        double longest =
                all.values.stream().mapToDouble(Double::doubleValue).max().orElse(0);
        double top = TIME_STEP * Math.max(1, Math.ceil(Math.min(longest, TIME_RANGE * mean) / TIME_STEP));
        return new Graph(Text.get("graph.times"), List.of(thinking, all), top, Text.get("graph.seconds", top), top);
    }

    static double seconds(double steps) {
        return steps / Gravity.STEPS_PER_SECOND;
    }

    private static Series seriesOf(Kind kind, List<Turn> turns, ToDoubleFunction<Turn> value) {
        return new Series(kind, turns.stream().map(value::applyAsDouble).toList());
    }

    public Series main() {
        return series.get(series.size() - 1);
    }

    /** Returns the series that are drawn as bars, which are all but the main one. */
    public List<Series> bars() {
        return series.subList(0, series.size() - 1);
    }

    /** Returns the kinds of series for a legend, with the main one first. */
    public List<Kind> kinds() {
        return series.stream().map(Series::kind).sorted().toList();
    }

    public boolean hasDanger() {
        return danger < top;
    }

    public int bricks() {
        return main().values.size();
    }

    /** Returns how high a brick's value is drawn, from 0 at the bottom to 1 at the top. */
    public double heightOf(Series of, int index) {
        return Math.min(1, of.values.get(index) / top);
    }

    /** Returns from which height a bar is drawn. Incoming garbage stands on the stack, and other bars on the floor. */
    public double footOf(Series of, int index) {
        return of.kind == Kind.INCOMING ? heightOf(main(), index) : 0;
    }

    /** The values of one line, or of one set of bars. */
    public record Series(Kind kind, List<Double> values) {}

    /** What a series shows. The main series is drawn as a line, and the others as bars. */
    public enum Kind {
        HEIGHT,
        INCOMING,
        ATTACK,
        TIME,
        THINKING;

        public String title() {
            return Text.of("graph", this);
        }
    }
}
