package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.tetris.brick.Facing;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

class TermTest {
    @ParameterizedTest
    @EnumSource
    void everyTermHasAnExplanation(Term term) {
        assertThat(term.explanation()).matches("[^:<&]+: [^<&]+\\.");
    }

    @Test
    void onlyWholeWordsAreTerms() {
        assertThat(Term.in(Text.get("reason.backToBack"))).containsExactly(Term.TETRIS, Term.T_SPIN, Term.BACK_TO_BACK);
        assertThat(Term.in("DAS left, Rotate CCW")).containsExactly(Term.DAS, Term.CCW);
        assertThat(Term.in("Well played, the whole Stack (T)!")).isEmpty();
    }

    @Test
    void aHeldDirectionIsDasOnlyUnderModernRules() {
        Placement atTheWall = new Placement(Shape.O, Facing.NORTH, 0, 0, Spin.NONE);
        assertThat(Finesse.describe(RuleSet.MODERN, new Well(20, 10), atTheWall))
                .startsWith("DAS left");
        assertThat(Finesse.describe(RuleSet.CLASSIC, new Well(20, 10), atTheWall))
                .startsWith("Move left (all the way)");
    }
}
