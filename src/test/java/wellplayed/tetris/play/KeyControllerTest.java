package wellplayed.tetris.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Games;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Handling.Option;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

/** Timing is tested on the count of steps, never on a clock. */
class KeyControllerTest {
    private final KeyController keys = new KeyController();
    private TetrisGame game = Games.classic("-", "OOO", "");

    private void press(Control control) {
        keys.press(control, game, 0);
    }

    private static Set<Option> only(Option option, boolean on) {
        return on ? Set.of(option) : Set.of();
    }

    private void playModern(String well, String queue, Option... options) {
        game = Games.play(Setup.of(Mode.SPRINT, 1), well, queue, "");
        keys.setHandling(new Handling(167, 33, 0, 20, Set.of(options)));
    }

    private TetrisBrick brick() {
        return game.getFallingBrick().orElseThrow();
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
    void rollingBetweenTwoKeysForLeftMovesOneCellForEach() {
        press(Control.LEFT);
        xAfter(6);
        press(Control.LEFT);
        xAfter(6);
        keys.release(Control.LEFT);
        assertThat(xAfter(20)).isEqualTo(2);
    }

    @Test
    void aSecondKeyDoesNotStallAShiftThatRepeats() {
        press(Control.LEFT);
        assertThat(xAfter(10)).isEqualTo(2);
        press(Control.LEFT);
        assertThat(List.of(xAfter(0), xAfter(2))).containsExactly(1, 0);
    }

    @ParameterizedTest
    @CsvSource({"17,1", "33,2", "50,3", "67,4"})
    void anArrOfNearlyWholeStepsNeverStutters(int arr, int steps) {
        for (int phase = 0; phase < 50; phase++) {
            game = Games.play(Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1).withSize(20, 40), "-", "O", "left*40");
            keys.setHandling(new Handling(167, arr, 0, 20, Set.of()));
            keys.press(Control.RIGHT, game, phase / 50.0);
            int x = xAfter(12);
            for (int repeats = 1; repeats <= 30; repeats++) {
                assertThat(xAfter(steps)).as("phase %d", phase).isEqualTo(x + repeats);
            }
            keys.releaseAll();
        }
    }

    @Test
    void aTapShorterThanAStepCounts() {
        press(Control.RIGHT);
        keys.release(Control.RIGHT);
        assertThat(xAfter(20)).isEqualTo(5);
    }

    @Test
    void inTheFirstStepDasHasNotCharged() {
        keys.setHandling(new Handling(167, 0, 0, 20, Set.of()));
        press(Control.LEFT);
        assertThat(List.of(xAfter(1), xAfter(8), xAfter(1))).containsExactly(3, 3, 0);
    }

    @ParameterizedTest
    @CsvSource({"false,1", "true,10"})
    void aTapAgainstAHeldShiftMovesOneCellAndReturns(boolean newDas, int stepsToReturn) {
        keys.setHandling(new Handling(167, 33, 0, 20, only(Option.DAS_AFTER_SWITCH, newDas)));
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
        keys.setHandling(new Handling(167, 33, 0, 20, only(Option.DROP_GUARD, guard)));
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
        keys.setHandling(new Handling(167, 0, 0, 20, Set.of()));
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
        keys.setHandling(new Handling(167, 33, 0, factor, Set.of()));
        press(Control.SOFT_DROP);
        xAfter(steps);
        assertThat(game.getFallingBrick().orElseThrow().getY()).isEqualTo(yFromGravityAndKey);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTapOfInstantSoftDropWithinOneStepReachesTheFloor(boolean modern) {
        if (modern) {
            playModern("-", "OO");
        }
        keys.setHandling(new Handling(167, 33, 0, 0, Set.of()));
        press(Control.SOFT_DROP);
        keys.release(Control.SOFT_DROP);
        assertThat(game.canMove(0, -1)).isFalse();
        assertThat(game.getTally().bricks()).isZero();
    }

    @Test
    void anInstantSoftDropLocksAClassicBrickOnlyAtASecondPress() {
        keys.setHandling(new Handling(167, 33, 0, 0, Set.of()));
        press(Control.SOFT_DROP);
        xAfter(12);
        assertThat(game.getTally().bricks()).isZero();
        keys.release(Control.SOFT_DROP);
        press(Control.SOFT_DROP);
        xAfter(3);
        assertThat(game.getTally().bricks()).isEqualTo(1);
        assertThat(brick().getY()).isGreaterThan(15);
    }

    @ParameterizedTest
    @CsvSource({"HARD_DROP,0,1", "HARD_DROP,100,6", "HOLD,100,6"})
    void dasCutKeepsANewBrickFromTheWall(Control control, int cut, int stepsToWall) {
        playModern("-", "OOO");
        keys.setHandling(new Handling(167, 0, cut, 20, Set.of()));
        press(Control.LEFT);
        xAfter(20);
        press(control);
        assertThat(List.of(xAfter(stepsToWall - 1), xAfter(1))).containsExactly(4, 0);
    }

    @Test
    void dasCutPausesTheRepeatsAfterARotation() {
        playModern("-", "T");
        keys.setHandling(new Handling(167, 33, 100, 20, Set.of()));
        press(Control.RIGHT);
        xAfter(10);
        press(Control.CLOCKWISE);
        int x = xAfter(0);
        assertThat(List.of(xAfter(5), xAfter(1))).containsExactly(x, x + 1);
    }

    @ParameterizedTest
    @CsvSource({"true,2", "false,0"})
    void softDropFirstEntersAGapThatTheShiftWouldPass(boolean first, int x) {
        playModern("GG..GGGGG./GG..GGGGG.", "O");
        keys.setHandling(new Handling(167, 0, 0, 0, only(Option.SOFT_DROP_FIRST, first)));
        press(Control.SOFT_DROP);
        press(Control.LEFT);
        assertThat(xAfter(12)).isEqualTo(x);
    }

    @ParameterizedTest
    @CsvSource({"true,30,60,1", "true,3,3,0", "true,3,30,1", "false,30,30,0"})
    void aHeldRotationCarriesOverAndATapDoesNot(boolean irs, int stepsBefore, int stepsAfter, int facing) {
        playModern("-", "TT", only(Option.INITIAL_ROTATION, irs).toArray(Option[]::new));
        press(Control.CLOCKWISE);
        xAfter(stepsBefore);
        press(Control.HARD_DROP);
        xAfter(stepsAfter);
        keys.release(Control.CLOCKWISE);
        xAfter(20);
        assertThat(brick().getFacing().ordinal()).isEqualTo(facing);
    }

    @Test
    void heldKeysHoldAndThenRotateTheMomentABrickAppears() {
        playModern("-", "TJLS", Option.INITIAL_HOLD, Option.INITIAL_ROTATION);
        press(Control.HOLD);
        press(Control.CLOCKWISE);
        xAfter(20);
        press(Control.HARD_DROP);
        assertThat(game.getHeld()).contains(Shape.L);
        assertThat(brick().getShape()).isEqualTo(Shape.T);
        assertThat(brick().getFacing().ordinal()).isEqualTo(1);
        Replay replay = new Replay(game);
        replay.seekMove(game.getLog().size());
        assertThat(Games.state(replay.game())).isEqualTo(Games.state(game));
    }

    @Test
    void keysHeldThroughTheCountdownActInTheFirstStep() {
        playModern("-", "TJ", Option.INITIAL_HOLD, Option.INITIAL_ROTATION);
        keys.countDown(count -> {});
        xAfter(70);
        press(Control.CLOCKWISE);
        press(Control.HOLD);
        xAfter(2);
        assertThat(game.getLog().size()).isZero();
        xAfter(1);
        assertThat(game.getHeld()).contains(Shape.T);
        assertThat(brick().getFacing().ordinal()).isEqualTo(1);
    }

    @Test
    void byDefaultNoHeldKeyActsAtSpawn() {
        game = Games.play(Setup.of(Mode.SPRINT, 1), "-", "TJ", "");
        keys.countDown(count -> {});
        press(Control.CLOCKWISE);
        press(Control.HOLD);
        xAfter(90);
        press(Control.HARD_DROP);
        xAfter(20);
        assertThat(game.getTally().keys()).isEqualTo(1);
    }
}
