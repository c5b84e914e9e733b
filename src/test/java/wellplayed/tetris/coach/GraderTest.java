package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;

/** The grades of single placements, in positions where the right answer is plain. */
class GraderTest {
    private static final String WELL = "#########./#########./#########./#########.";
    private static final String SLOT = "##......../#...######/##.#######";

    @Test
    void coveringTheWellIsNamedAndTheBetterPlacementIsNoError() {
        Verdict verdict = Reviews.first(Mode.ENDLESS, WELL, "OJIOLT", "right*4 drop");
        assertThat(verdict.grade().isSerious()).isTrue();
        assertThat(verdict.sentence()).isEqualTo("This covers the well in column 10, with the I for it in view.");
        assertThat(verdict.cost().amount()).isGreaterThan(2 * verdict.cost().error());
        assertThat(new Grader()
                        .judge(verdict.turn().retried(verdict.better().get(0)))
                        .grade())
                .isEqualTo(Grade.BEST);
    }

    @ParameterizedTest
    @CsvSource({"left*4 drop", "right drop"})
    void theSamePositionInAnotherOrderIsAsGoodAsTheCoachs(String moves) {
        Verdict verdict = Reviews.first(Mode.ENDLESS, "..###..##./..###..##./#########./#########.", "OOIOLJ", moves);
        assertThat(verdict.grade()).isEqualTo(Grade.BEST);
        assertThat(verdict.better().get(0).cells())
                .isEqualTo(verdict.turn().placement().cells());
    }

    @ParameterizedTest
    @CsvSource({"CLASSIC, POINTS", "ENDLESS, POINTS", "VERSUS, ATTACK", "DIG, PIECES", "SPRINT, SECONDS"})
    void theCostIsInTheModesOwnUnit(Mode mode, Cost.Unit unit) {
        assertThat(Reviews.first(mode, "-", "SZOILJ", "cw drop").cost().unit()).isEqualTo(unit);
    }

    @Test
    void aPlacementThatEndsTheGameCostsTheChanceOfToppingOut() {
        Verdict verdict = Reviews.first(Mode.CLASSIC, "..########/".repeat(17), "OO", "drop");
        assertThat(verdict.grade()).isEqualTo(Grade.BLUNDER);
        assertThat(verdict.cost().unit()).isEqualTo(Cost.Unit.TOP_OUT_CHANCE);
        assertThat(verdict.cost().amount()).isGreaterThan(0.5);
    }

    @Test
    void aPlacementInALostGameSaysSo() {
        Verdict verdict =
                Reviews.first(Mode.CLASSIC, ".#######.#/#.#.#####./".repeat(8) + ".#######.#", "OO", "left*4 drop");
        assertThat(verdict.risk().wasLostAlready()).isTrue();
        assertThat(verdict.sentence()).startsWith("The game was as good as lost");
    }

    @Test
    void theKeysSayWhenTheHoldWasTheDifference() {
        assertThat(Reviews.first(Mode.ENDLESS, WELL, "IOSZLJ", "hold drop").keys())
                .startsWith("No hold, ");
    }

    @Test
    void aTSpinCountsOnlyWhereTheModeRewardsIt() {
        Verdict scoring = Reviews.first(Mode.ENDLESS, SLOT, "TOOSZL", "left drop");
        assertThat(scoring.grade().isError()).isTrue();
        assertThat(scoring.sentence()).contains("T-spin Double");
        assertThat(Reviews.first(Mode.SPRINT, SLOT, "TOOSZL", "left drop").sentence())
                .doesNotContain("T-spin");
    }

    @Test
    void aSprinterNeedNotClearLinesSooner() {
        Verdict verdict = Reviews.first(Mode.SPRINT, WELL, "IOOJLT", "left*3 drop");
        assertThat(verdict.grade().isError()).isFalse();
    }

    @Test
    void aMissedPerfectClearIsNamed() {
        Verdict verdict = Reviews.first(Mode.VERSUS, "######..../######....", "OOSZSZ", "left*4 drop");
        assertThat(verdict.grade().isSerious()).isTrue();
        assertThat(verdict.sentence()).isEqualTo("There was a perfect clear in 2 pieces, all of them in view.");
    }

    @Test
    void stackingIntoWaitingGarbageIsNamed() {
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), "#########./".repeat(13), "ISZOSZ", "");
        game.makeMove(Edit.incoming(8));
        Verdict verdict = Reviews.first(Games.play(game, "drop"));
        assertThat(verdict.grade().isSerious()).isTrue();
        assertThat(verdict.reason().orElseThrow().fault()).isEqualTo(Fault.INTO_GARBAGE);
    }

    @Test
    void aKnownOpenerIsNamedAndNeverFaulted() {
        String tki = "drop cw left*4 drop right*4 drop right*2 cw drop drop flip drop left*3 cw soft*17 cw drop";
        List<Verdict> verdicts = Reviews.of(Games.play(Setup.of(Mode.VERSUS, 1), "-", "ILOSZJTJOSIZL", tki))
                .verdicts();
        assertThat(verdicts).noneMatch(verdict -> verdict.grade().isError());
        assertThat(verdicts.get(5).sentence()).contains("TKI");
    }

    @Test
    void theWayToAPerfectClearInViewIsNoError() {
        String pco = "###.....##/###....###/###...####/###....###";
        TetrisGame game = Games.play(Setup.of(Mode.VERSUS, 1), pco, "ITJLSOZ", "");
        List<Placement> line = PerfectClears.find(Situation.of(game));
        line.forEach(placement -> BotController.place(game, placement));
        assertThat(line).hasSize(4);
        assertThat(Reviews.of(game).errors()).isEmpty();
    }

    @Test
    void aMissedSpinIsNamedByItsShapeUnderLeagueRules() {
        Setup league = Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1);
        Situation situation = Situation.of(Games.play(league, "####..####/###..#####/#########.", "SO", ""));
        Placement mini = situation.placements().stream()
                .filter(place -> place.spin() == Spin.MINI)
                .findFirst()
                .orElseThrow();
        assertThat(Outcome.of(situation, mini).clearName()).contains("S-spin", "Double");
        assertThat(Finesse.describe(situation, mini)).endsWith("Hard drop").contains("Soft drop", "Rotate");
    }
}
