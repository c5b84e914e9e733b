package wellplayed.tetris.ui.board;

import java.util.function.ToDoubleFunction;
import wellplayed.tetris.play.Performance;
import wellplayed.text.Text;

/** The four figures by which versus players are compared, with their names and formats. */
@SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
public enum Rate {
    PPS("figure.pace", Performance::pps),
    APM("figure.attack", Performance::apm),
    APP("figure.app", Performance::app),
    VS("figure.vs", Performance::vsScore);

    private final String key;
    private final ToDoubleFunction<Performance> value;

    Rate(String key, ToDoubleFunction<Performance> value) {
        this.key = key;
        this.value = value;
    }

    /** Returns the text key of the figure's name. */
    public String key() {
        return key;
    }

    public String format(Performance performance) {
        return Text.decimal(value.applyAsDouble(performance));
    }

    public Stat of(Performance performance) {
        return Stat.named(key, format(performance));
    }
}
