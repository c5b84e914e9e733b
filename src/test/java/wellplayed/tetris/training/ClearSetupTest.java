package wellplayed.tetris.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import wellplayed.testing.Drawings;
import wellplayed.testing.Games;
import wellplayed.tetris.format.FieldFile;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.search.Assembly;

class ClearSetupTest {
    static Stream<ClearSetup> setups() {
        return ClearSetup.all().stream();
    }

    @ParameterizedTest
    @MethodSource("setups")
    void aDealtQueuesSolutionEmptiesTheBoardInTheRealEngine(ClearSetup setup) {
        for (RuleSet rules : List.of(RuleSet.MODERN, RuleSet.LEAGUE)) {
            ClearSetup.Solvable dealt = setup.deal(rules, new Random(3), () -> false);
            TetrisGame game = dealt.deal().start(rules, setup.stack());
            for (Assembly.Play play : dealt.solution().plays()) {
                assertThat(setup.wayOn(
                                game.getWell(),
                                game.getTally().lines(),
                                dealt.deal().leftIn(game),
                                rules))
                        .isPresent();
                Drawings.place(game, play.placement());
            }
            assertThat(game.getWell().height()).isZero();
            assertThat(game.getTally().lines()).isEqualTo(4);
        }
    }

    @Test
    void aPlacementThatLosesThePerfectClearIsNoticed() {
        ClearSetup setup = own("######..../######....", 2).withPattern("OO");
        Deal deal = setup.deal(RuleSet.MODERN, new Random(1), () -> false).deal();
        TetrisGame game = Games.play(deal.start(RuleSet.MODERN, setup.stack()), "right*3 drop");
        assertThat(setup.wayOn(game.getWell(), 0, deal.leftIn(game), RuleSet.MODERN))
                .isEmpty();
    }

    @Test
    void aPlayersBoardGetsAHeightAndQueuesThatFitIt() {
        ClearSetup five = ClearSetup.of(new FieldFile(Notation.toWell("######...."), Optional.empty()));
        assertThat(five.height()).isEqualTo(5);
        assertThat(five.pattern()).isEqualTo("*p7,*p5");
        assertThatThrownBy(() -> own("#####.....", 4)).hasMessageContaining("No number of pieces");
        assertThatThrownBy(
                        () -> own("######....", 1).withPattern("[^I]").deal(RuleSet.MODERN, new Random(1), () -> false))
                .hasMessageContaining("No queue of this pattern");
    }

    private static ClearSetup own(String board, int height) {
        return ClearSetup.of(new FieldFile(Notation.toWell(board), Optional.of(height)));
    }
}
