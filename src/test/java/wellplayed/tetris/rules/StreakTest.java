package wellplayed.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class StreakTest {
    private static final Scoring MODERN = RuleSet.MODERN.scoring();

    @Test
    void countsTheComboAndTheBackToBackChain() {
        Streak streak = Streak.NONE.after(MODERN, 4, Spin.NONE, false).after(MODERN, 1, Spin.MINI, false);
        assertThat(streak).isEqualTo(new Streak(2, 2));
        assertThat(streak.clear(MODERN, 2, Spin.FULL, false)).isEqualTo(new Clear(2, Spin.FULL, true, 2, false));
        assertThat(streak.clear(MODERN, 0, Spin.FULL, false)).isEqualTo(new Clear(0, Spin.FULL, false, 0, false));
        assertThat(streak.after(MODERN, 0, Spin.FULL, false)).isEqualTo(new Streak(0, 2));
        assertThat(streak.after(MODERN, 3, Spin.NONE, false)).isEqualTo(new Streak(3, 0));
    }

    @Test
    void aPerfectClearKeepsTheChainOnlyUnderLeagueRules() {
        Streak streak = new Streak(0, 2);
        assertThat(streak.after(RuleSet.LEAGUE.scoring(), 1, Spin.NONE, true)).isEqualTo(new Streak(1, 3));
        assertThat(streak.after(MODERN, 1, Spin.NONE, true)).isEqualTo(new Streak(1, 0));
    }
}
