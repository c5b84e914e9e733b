package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.tetris.rules.Spin;

class ScorerTest {
    @ParameterizedTest
    @CsvSource({
        "NONE, 0 0 1 2 4, 0 100 300 500 800",
        "MINI, 0 0 1 2 4, 100 200 400 800 1600",
        "FULL, 0 2 4 6 10, 400 800 1200 1600 2600"
    })
    void eachClearHasItsAttackAndItsPoints(Spin spin, String attacks, String points) {
        for (int lines = 0; lines <= 4; lines++) {
            Scorer.Reward reward = scorer("").lock(lines, spin, false, false);
            assertThat("" + total(reward)).isEqualTo(attacks.split(" ")[lines]);
            assertThat("" + reward.points()).isEqualTo(points.split(" ")[lines]);
        }
    }

    @Test
    void aMiniKeepsTheChainAndAPlainClearBreaksIt() {
        Scorer scorer = scorer("");
        tetrises(scorer, 1);
        assertThat(scorer.lock(1, Spin.MINI, false, false)).isEqualTo(new Scorer.Reward(300, List.of(1)));
        assertThat(scorer.chain()).isEqualTo(2);
        assertThat(scorer.lock(1, Spin.NONE, false, false)).isEqualTo(new Scorer.Reward(150, List.of(0)));
        assertThat(scorer.chain()).isZero();
    }

    /** ln(1 + 0.8 n) passes 1 at n = 3 and 2 at n = 8. */
    @Test
    void aChainingBonusGrowsWithTheChain() {
        assertThat(tetrises(scorer(""), 4)).containsExactly(4, 5, 5, 5);
        assertThat(tetrises(scorer("'b2bchaining':true"), 9)).containsExactly(4, 5, 5, 6, 6, 6, 6, 6, 7);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"4 | [1]", "5 | [1, 1, 2, 1]", "6 | [2, 2, 1, 1]"})
    void aLongChainSurgesInThreePartsWhenItBreaks(int chain, String attacks) {
        Scorer scorer = scorer("'b2bcharging':true,'b2bcharge_base':3");
        tetrises(scorer, chain);
        assertThat(scorer.lock(2, Spin.NONE, false, false).attacks()).hasToString(attacks);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"1 | [0, 0, 1, 1, 1, 1, 2]", "3 | [2, 2, 3, 3, 4, 4, 5]"})
    void aComboMultipliesTheAttack(int lines, String expected) {
        Scorer scorer = scorer("");
        List<Integer> attacks = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            attacks.add(total(scorer.lock(lines, Spin.NONE, false, false)));
        }
        assertThat(attacks).hasToString(expected);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'allclear_b2b':0 | 2 | 0 | [1, 10]",
                "'allclear_b2b':1 | 2 | 2 | [1, 10]",
                "'allclear_b2b':1 | 4 | 3 | [5, 10]",
                "'allclear_b2b':1,'allclear_b2b_dupes':false | 4 | 2 | [4, 10]",
                "'allclear_b2b':1,'allclear_b2b_sends':true,'allclear_garbage':5 | 2 | 2 | [2, 5]"
            })
    void anAllClearFiresAgainAndMayLengthenTheChain(String options, int lines, int chain, String attacks) {
        Scorer scorer = scorer(options);
        tetrises(scorer, 1);
        Scorer.Reward reward = scorer.lock(lines, Spin.NONE, false, true);
        assertThat(reward.attacks()).hasToString(attacks);
        assertThat(scorer.chain()).isEqualTo(chain);
        assertThat(reward.points()).isEqualTo(3500 + (lines == 4 ? 800 : 300) * (chain > 1 ? 3 : 2) / 2);
    }

    @Test
    void aHardClearOfGarbageMaySendOneMore() {
        Options.Attacks rules = Imports.options("'garbagespecialbonus':true,'garbagemultiplier':2").attacks;
        Variants usual = new Variants();
        assertThat(total(new Scorer(rules, usual).lock(2, Spin.NONE, true, false)))
                .isEqualTo(2);
        assertThat(total(new Scorer(rules, usual).lock(4, Spin.NONE, false, false)))
                .isEqualTo(8);
        assertThat(usual.next()).isEmpty();
        assertThat(total(new Scorer(rules, usual).lock(4, Spin.NONE, true, false)))
                .isEqualTo(10);
        assertThat(total(new Scorer(rules, usual.next().get(0)).lock(4, Spin.NONE, true, false)))
                .isEqualTo(9);
    }

    @Test
    void theMultiplierGrowsAfterItsMargin() {
        Scorer scorer = scorer("'garbageincrease':30,'garbagemargin':100");
        scorer.endFrame(100);
        scorer.endFrame(101);
        assertThat(tetrises(scorer, 1)).containsExactly(6);
    }

    /** Clears Tetrises, each followed by a piece that clears nothing, and returns their attacks. */
    private static List<Integer> tetrises(Scorer scorer, int count) {
        List<Integer> attacks = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            attacks.add(total(scorer.lock(4, Spin.NONE, false, false)));
            scorer.lock(0, Spin.NONE, false, false);
        }
        return attacks;
    }

    private static int total(Scorer.Reward reward) {
        return reward.attacks().stream().mapToInt(rows -> rows).sum();
    }

    private static Scorer scorer(String options) {
        return new Scorer(Imports.options(options).attacks, new Variants());
    }
}
