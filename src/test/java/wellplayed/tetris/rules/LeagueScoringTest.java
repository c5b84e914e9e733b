package wellplayed.tetris.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeagueScoringTest {
    private static final Scoring LEAGUE = RuleSet.LEAGUE.scoring();

    private static List<Integer> attacks(
            Streak before, int lines, Spin spin, boolean perfect, boolean dug, long steps) {
        return LEAGUE.attacks(before.clear(LEAGUE, lines, spin, perfect), before, dug, steps);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # lines | spin | combo | chain | perfect | attacks | points
            1 | NONE |  0 | 0 | false | ''      | 100
            2 | NONE |  0 | 0 | false | 1       | 300
            4 | NONE |  0 | 0 | false | 4       | 800
            4 | NONE |  0 | 1 | false | 5       | 1200
            0 | MINI |  0 | 3 | false | ''      | 100
            1 | MINI |  0 | 1 | false | 1       | 300
            3 | MINI |  0 | 0 | false | 2       | 800
            2 | FULL |  3 | 1 | false | 8       | 1950
            3 | FULL |  0 | 0 | false | 6       | 1600
            1 | NONE |  1 | 0 | false | ''      | 150
            1 | NONE |  2 | 0 | false | 1       | 200
            1 | NONE |  5 | 0 | false | 1       | 350
            1 | NONE |  6 | 0 | false | 2       | 400
            1 | NONE | 16 | 0 | false | 3       | 900
            2 | NONE |  4 | 0 | false | 2       | 500
            2 | NONE |  0 | 0 | true  | 1 5     | 3800
            2 | NONE |  0 | 9 | true  | 2 5     | 3950
            2 | NONE |  0 | 4 | false | 1       | 300
            2 | NONE |  0 | 5 | false | 1 1 2 1 | 300
            1 | NONE |  0 | 6 | false | 2 2 1   | 100
            0 | NONE |  0 | 6 | false | ''      | 0
            """)
    void scoresAClear(int lines, Spin spin, int combo, int chain, boolean perfect, String attacks, int points) {
        Streak before = new Streak(combo, chain);
        assertThat(attacks(before, lines, spin, perfect, false, 0).stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(attacks);
        assertThat(LEAGUE.points(before.clear(LEAGUE, lines, spin, perfect))).isEqualTo(points);
    }

    @Test
    void onlyAHardClearOfGarbageSendsARowMore() {
        assertThat(attacks(Streak.NONE, 4, Spin.NONE, false, true, 0)).containsExactly(5);
        assertThat(attacks(Streak.NONE, 1, Spin.MINI, false, true, 0)).containsExactly(1);
        assertThat(attacks(Streak.NONE, 3, Spin.NONE, false, true, 0)).containsExactly(2);
    }

    @Test
    void attackGrowsAfterThreeMinutes() {
        // A Tetris sends five rows once the multiplier is 1.25, which takes 0.25 / 0.008 = 31.25 s.
        assertThat(attacks(Streak.NONE, 4, Spin.NONE, false, false, 10_800 + 1874))
                .containsExactly(4);
        assertThat(attacks(Streak.NONE, 4, Spin.NONE, false, false, 10_800 + 1875))
                .containsExactly(5);
    }
}
