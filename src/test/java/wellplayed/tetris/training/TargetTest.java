package wellplayed.tetris.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Drawings;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Fumen;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.tetris.search.Solution;

class TargetTest {
    private static final String PCO = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT";

    private static Target of(String... pages) {
        return Target.ofFumen(Drawings.pages(pages));
    }

    private static List<String> pictures(Target target) {
        return target.variants().stream()
                .map(variant -> variant.picture().toString())
                .toList();
    }

    private static boolean builds(Target target, String queue, boolean hold) {
        return target.isBuiltBy(Movement.SRS, hold).test(Notation.parseQueue(queue));
    }

    @Test
    void thePiecesMayComeInAnyOrderThatTheHoldAllows() {
        Target stacked = of("IIII....../OO..LL..../OO...L..../GG...L....");
        assertThat(builds(stacked, "OLI", false)).isTrue();
        assertThat(builds(stacked, "IOL", false)).isFalse();
        assertThat(builds(stacked, "IOL", true)).isTrue();
        assertThat(builds(stacked, "TOIL", true)).isTrue();
        assertThat(builds(stacked, "TIOL", true)).isFalse();
    }

    @Test
    void aPieceMayBeSplitByARowThatClearsFirst() {
        Target split = of("GGGGGGGGOO/GGGGGGIIII/GGGGGGGGOO");
        assertThat(builds(split, "IO", false)).isTrue();
        assertThat(builds(split, "OI", false)).isFalse();
    }

    @Test
    void piecesOfOneColourThatTouchAreToldApartInEveryWay() {
        assertThat(of("IIII....../".repeat(4)).variants()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"IIII....../OOGGGGGGGG/OOGGGGGGG.", "IIII....../GGGGGGGGGG/GGGGGGGGG.", "IIII....../GGGGGGGGG."})
    void aPageThatGoesOnFromAnEarlierOneIsItsNextStage(String second) {
        assertThat(pictures(of("OOGGGGGGGG/OOGGGGGGG.", second))).containsExactly("IIII....../OOGGGGGGGG/OOGGGGGGG.");
    }

    @Test
    void otherPagesAreVariants() {
        assertThat(pictures(
                        of("IIII......", "OO......../OO......../GGGG......", "....LLL.../GGGGL.....", "......IIII")))
                .containsExactly("OO......../OO......../IIII......", "....LLL.../IIIIL.....", "......IIII");
    }

    @Test
    void theFumenOfAGameIsItsPieces() throws Exception {
        TetrisGame game =
                Games.play(Setup.of(Mode.ENDLESS, 1), "-", "IIOT", "left*3 drop right drop right*4 drop left*3 drop");
        assertThat(pictures(Target.ofFumen(Fumen.decode(Fumen.ofGame(SavedGame.of(game))))))
                .containsExactly(".T......../TTT.....OO/IIIIIIIIOO");
    }

    @Test
    void theSolutionsOfAPerfectClearTogetherCoverAllItsQueues() {
        PerfectClear search = new PerfectClear(Notation.toWell(PCO), 4, true, Movement.SRS);
        List<List<Shape>> queues = QueuePattern.parse("I,*p4").queues(5);
        Coverage clears = Coverage.of(queues, search::exists, done -> true);
        Target all = Target.ofFumen(Fumen.decode(clears.fumenOf(Solution.allOf(search, queues, () -> false))));
        assertThat(clears.solved()).isEqualTo(711);
        assertThat(Coverage.of(queues, all.isBuiltBy(Movement.SRS, true), done -> true))
                .isEqualTo(clears);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GGGG......                       | The fumen has no coloured cells
            TTT.......                       | The colour of the T is on 3 cells
            ..TT....../..TT......            | do not form whole T pieces. The lowest is in column 3, row 1
            OO......../G........./OO........ | do not form whole O pieces
            ....IIII../........../OO......../OO........ | the I floats
            GGGGGGGGG./GGGIIIIGG.            | the I floats or cannot get to its place
            """)
    void aFumenThatIsNoSetOfWholePiecesSaysWhy(String board, String message) {
        assertThatThrownBy(() -> of(board)).hasMessageContaining(message);
    }

    @Test
    void aFaultOnALaterPageNamesThatPage() {
        assertThatThrownBy(() -> of("IIII......", "IIIISS....")).hasMessageStartingWith("Page 2: The colour of the S");
        assertThatThrownBy(() -> of("IIII......", "G.....IIII")).hasMessageStartingWith("Page 2: It starts from other");
    }

    @Test
    void aShapeBeyondTheLimitsIsRefused() {
        assertThatThrownBy(() -> of("OOOOOOOO../".repeat(16))).hasMessageContaining("more than 28 pieces");
        assertThatThrownBy(() -> of("TTTTTTTTTT/".repeat(10))).hasMessageContaining("the T");
    }

    @Test
    void theBuildRateOfOneBagIsExact() {
        // Of the five other bricks, one at most may come before the second of these two.
        assertThat(of("OO..IIII../OO..GGGG..").buildRate(RuleSet.MODERN)).isEqualTo(1 / 7.0);
        assertThat(Target.ofOpener("DT cannon", false).on(Target.Side.EITHER).buildRate(RuleSet.MODERN))
                .isEqualTo(4872 / 5040.0);
    }
}
