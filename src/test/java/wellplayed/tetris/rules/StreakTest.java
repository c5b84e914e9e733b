package wellplayed.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StreakTest {
    @Test
    void countsTheComboAndTheBackToBackChain() {
        Streak streak = Streak.NONE.after(4, Spin.NONE).after(1, Spin.MINI);
        assertThat(streak).isEqualTo(new Streak(2, 2));
        assertThat(streak.clear(2, Spin.FULL, false)).isEqualTo(new Clear(2, Spin.FULL, true, 2, false));
        assertThat(streak.clear(0, Spin.FULL, false)).isEqualTo(new Clear(0, Spin.FULL, false, 0, false));
        assertThat(streak.after(0, Spin.FULL)).isEqualTo(new Streak(0, 2));
        assertThat(streak.after(3, Spin.NONE)).isEqualTo(new Streak(3, 0));
    }
}
