package wellplayed.tetris.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PerformanceTest {
    private static List<Double> rates(Performance played) {
        return List.of(played.pps(), played.apm(), played.app(), played.vsScore());
    }

    @Test
    void theRatesOfAMatchAreThoseOfItsTotals() {
        Performance match = new Performance(1800, 60, 30, 10).plus(new Performance(600, 20, 10, 0));
        assertThat(rates(match)).containsExactly(2.0, 60.0, 0.5, 125.0);
    }

    @Test
    void aRoundWithoutTimeOrPiecesHasRatesOfZero() {
        assertThat(rates(Performance.NONE)).containsOnly(0.0);
    }
}
