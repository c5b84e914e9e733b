package wellplayed.tetris.tetrio;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Replays;
import wellplayed.tetris.game.RuleDifference;
import wellplayed.tetris.rules.Mode;
import wellplayed.text.Text;

class DifferencesTest {
    private static final String LEAGUE = """
            'spinbonuses':'all-mini+','allow180':true,'b2bcharging':true,'b2bcharge_base':3,'allclear_garbage':5,
            'allclear_b2b':1,'allclear_b2b_sends':true,'allclear_b2b_dupes':false,'garbagespecialbonus':true,
            'openerphase':14,'garbageincrease':0.008,'garbagemargin':10800,'gincrease':0.0035,'gmargin':7200""";

    @Test
    void theLeagueOf2026HasNoDifference() {
        assertThat(Differences.of(Imports.options(LEAGUE), Mode.VERSUS)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '"',
            value = {
                "'spinbonuses':'all-mini', SPINS",
                "'b2bchaining':true, BACK_TO_BACK",
                "'allclear_garbage':10, PERFECT_CLEAR",
                "'openerphase':0, GARBAGE",
                "'garbageentry':'continuous', GARBAGE",
                "'allow180':false, HALF_TURNS",
                "'levels':true, LEVELS",
                "'nextcount':1, PREVIEWS",
                "'display_hold':false, HOLD"
            })
    void eachOtherRuleIsNamed(String option, RuleDifference difference) {
        assertThat(Differences.of(Imports.options(LEAGUE + "," + option), Mode.VERSUS))
                .containsExactly(difference);
        assertThat(Text.of("difference", difference)).startsWith("This game");
    }

    @Test
    void theRulesOfAttackingDoNotMatterInASprint() {
        assertThat(Imports.parse(Replays.sprint("a", 1))
                        .games()
                        .get(0)
                        .game()
                        .getTally()
                        .ruleDifferences())
                .containsExactly(RuleDifference.SPINS);
    }
}
