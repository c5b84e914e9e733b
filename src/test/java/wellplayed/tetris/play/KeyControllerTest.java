package wellplayed.tetris.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wellplayed.testing.Games;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** Timing is tested on the count of steps, never on a clock. */
class KeyControllerTest {
    private final KeyController keys = new KeyController();
    private TetrisGame game = Games.classic("-", "OOO", "");

    private void press(Control control) {
        keys.press(control, game, 0);
    }

    private int xAfter(int steps) {
        for (int step = 0; step < steps; step++) {
            keys.step(game);
        }
        return game.getFallingBrick().orElseThrow().getX();
    }

    @Test
    void aHeldShiftMovesOnceWaitsDasAndRepeatsEveryArr() {
        press(Control.LEFT);
        assertThat(List.of(xAfter(0), xAfter(9), xAfter(1), xAfter(1), xAfter(1), xAfter(2)))
                .containsExactly(3, 3, 2, 2, 1, 0);
        assertThat(game.getTally().keys()).isEqualTo(1);
    }

    @Test
    void theSystemsKeyRepeatPlaysNoPart() {
        press(Control.LEFT);
        press(Control.LEFT);
        assertThat(xAfter(1)).isEqualTo(3);
    }

    @Test
    void aTapShorterThanAStepCounts() {
        press(Control.RIGHT);
        keys.release(Control.RIGHT);
        assertThat(xAfter(20)).isEqualTo(5);
    }

    @Test
    void inTheFirstStepDasHasNotCharged() {
        keys.setHandling(new Handling(167, 0, 20, false, true));
        press(Control.LEFT);
        assertThat(List.of(xAfter(1), xAfter(8), xAfter(1))).containsExactly(3, 3, 0);
    }

    @ParameterizedTest
    @CsvSource({"false,1", "true,10"})
    void aTapAgainstAHeldShiftMovesOneCellAndReturns(boolean newDas, int stepsToReturn) {
        keys.setHandling(new Handling(167, 33, 20, newDas, true));
        press(Control.RIGHT);
        assertThat(xAfter(40)).isEqualTo(8);
        press(Control.LEFT);
        assertThat(xAfter(3)).isEqualTo(7);
        keys.release(Control.LEFT);
        assertThat(List.of(xAfter(stepsToReturn - 1), xAfter(1))).containsExactly(7, 8);
    }

    @Test
    void aShiftAfterAHardDropInOneStepMovesTheNextBrick() {
        press(Control.HARD_DROP);
        press(Control.LEFT);
        assertThat(game.getWell()).hasToString("....OO..../....OO....");
        assertThat(xAfter(1)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"true,1", "false,2"})
    void aHardDropJustAfterALockIsGuarded(boolean guard, int bricks) {
        keys.setHandling(new Handling(167, 33, 20, false, guard));
        xAfter(19 * 30 + 2);
        press(Control.HARD_DROP);
        xAfter(30);
        assertThat(game.getTally().bricks()).isEqualTo(bricks);
        keys.release(Control.HARD_DROP);
        press(Control.HARD_DROP);
        assertThat(game.getTally().bricks()).isEqualTo(bricks + 1);
    }

    @Test
    void aHeldSoftDropLocksOneClassicBrickAndSparesTheNext() {
        press(Control.SOFT_DROP);
        xAfter(50);
        assertThat(game.getTally().bricks()).isEqualTo(1);
        assertThat(game.getFallingBrick().orElseThrow().getY()).isEqualTo(18);
    }

    @Test
    void theClockCountsTimeAndForgivesAStall() {
        long[] now = {0};
        StepClock clock = new StepClock(() -> now[0]);
        int steps = 0;
        while (now[0] < 19_000_000_000L) {
            now[0] += 19_000_000;
            steps += clock.takeDueSteps();
        }
        assertThat(steps).isEqualTo(19 * 60);
        now[0] += 5_000_000_000L;
        assertThat(List.of(clock.takeDueSteps(), clock.takeDueSteps())).containsExactly(15, 0);
    }

    @Test
    void dasChargesDuringTheCountdownAndNothingMoves() {
        game = Games.play(Setup.of(Mode.SPRINT, 1), "-", "O", "");
        keys.setHandling(new Handling(167, 0, 20, false, true));
        List<Integer> counts = new ArrayList<>();
        keys.countDown(count -> counts.add(count.number()));
        press(Control.LEFT);
        press(Control.HARD_DROP);
        assertThat(List.of(xAfter(72), game.getLog().size() == 0 ? 0 : 1, xAfter(1)))
                .containsExactly(4, 0, 0);
        assertThat(counts).containsExactly(3, 2, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"20,30,9", "0,1,0"})
    void softDropIsGravityTimesItsFactor(int factor, int steps, int yFromGravityAndKey) {
        game = Games.play(Setup.of(Mode.SPRINT, 1), "-", "O", "");
        keys.setHandling(new Handling(167, 33, factor, false, true));
        press(Control.SOFT_DROP);
        xAfter(steps);
        assertThat(game.getFallingBrick().orElseThrow().getY()).isEqualTo(yFromGravityAndKey);
    }
}
