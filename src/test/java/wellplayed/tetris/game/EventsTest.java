package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class EventsTest {
    private final List<Object> heard = new ArrayList<>();

    private TetrisGame listenedTo(TetrisGame game) {
        game.addListener(event ->
                heard.add(event instanceof Signal ? event : event.getClass().getSimpleName()));
        return game;
    }

    @Test
    void onlyMovesThatSucceedAreAnnounced() {
        Games.play(listenedTo(Games.play(Setup.of(Mode.VERSUS, 1), "-", "OTI", "")), "left*9 hold hold cw drop");
        assertThat(heard)
                .containsExactly(
                        Signal.SHIFTED,
                        Signal.SHIFTED,
                        Signal.SHIFTED,
                        Signal.SHIFTED,
                        Signal.HELD,
                        Signal.TURNED,
                        "Dropped",
                        "Locked");
        heard.clear();
        Games.play(listenedTo(Games.classic("-", "I", "soft*19")), "cw flip");
        assertThat(heard).isEmpty();
    }

    @Test
    void aNewLevelTheEndAndANewGameAreAnnouncedOnce() {
        TetrisGame game = Games.play(listenedTo(new TetrisGame(Setup.classic(1).withLevel(9))), "faster faster");
        assertThat(heard).containsExactly(Signal.LEVEL_RAISED);
        Games.play(game, "drop*40").newGame();
        assertThat(heard).containsOnlyOnce(Signal.ENDED).endsWith("Locked", Signal.ENDED, Signal.STARTED);
    }

    @Test
    void theTallyFollowsCombosBackToBackAndKeys() {
        TetrisGame game = Games.play(Setup.of(Mode.ENDLESS, 1), "#########./".repeat(9), "IIO", "");
        assertThat(game.getTally().isBackToBackReady()).isFalse();
        Tally tally = Games.play(game, "cw right*4 soft drop cw right*4 drop").getTally();
        assertThat(List.of(tally.combo(), tally.isBackToBackReady(), tally.steeringKeys(), tally.keys()))
                .containsExactly(2, true, 10L, 13L);
        assertThat(new TetrisGame(Setup.of(Mode.DIG, 1)).getRowsToDig()).isEqualTo(10);
    }

    @Test
    void aRunOfOneMoveIsOneRunAndACopyOfTheLogStandsStill() {
        TetrisGame game = Games.classic("-", "O", "left*3 right");
        MoveLog copy = game.getLog().copy();
        Games.play(game, "right");
        copy.forEachRun((code, count) -> heard.add(List.of(code, count)));
        assertThat(heard).containsExactly(List.of(TetrisGame.LEFT, 3), List.of(TetrisGame.RIGHT, 1));
    }
}
