package wellplayed.tetris.game;

import static org.assertj.core.api.Assertions.assertThat;
import static wellplayed.testing.Games.cells;
import static wellplayed.testing.Games.play;
import static wellplayed.testing.Games.state;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Recorded.Figure;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;

class RecordedTest {
    private static TetrisGame recorded(Mode mode, String well, String queue) {
        TetrisGame game = play(Setup.of(RuleSet.LEAGUE, mode, 1), well, queue, "");
        game.makeMove(Recorded.begin(Set.of(RuleDifference.SPINS, RuleDifference.GARBAGE)));
        return game;
    }

    private static void give(TetrisGame game, Figure figure, int value) {
        game.makeMove(Recorded.state(figure, value));
    }

    @Test
    void timeNeitherMovesNorLocksNorEndsIt() {
        TetrisGame game = play(recorded(Mode.ULTRA, "-", "O"), "wait*100 soft*30 wait*8000");
        assertThat(game.getTally().score()).isEqualTo(21);
        assertThat(game.getTally().bricks()).isZero();
        assertThat(game.isOver()).isFalse();
        game.makeMove(Recorded.LOCK);
        game.makeMove(Recorded.end(true));
        assertThat(game.getTally().bricks()).isOne();
        assertThat(game).matches(ended -> ended.isOver() && !ended.isLost());
    }

    @Test
    void aLockEarnsWhatWasStatedForItAlone() {
        TetrisGame game = recorded(Mode.VERSUS, "########../".repeat(5), "OO");
        List<GameEvent> events = new ArrayList<>();
        game.addListener(events::add);
        give(game, Figure.WAITING, 6);
        give(game, Figure.SPIN, Spin.MINI.ordinal());
        give(game, Figure.ATTACK, 9);
        give(game, Figure.CANCELLED, 4);
        give(game, Figure.SENT, 5);
        give(game, Figure.CHAIN, 3);
        play(game, "right*4 drop");
        give(game, Figure.CHAIN, 0);
        play(game, "right*4 drop");
        assertThat(events)
                .filteredOn(GameEvent.Locked.class::isInstance)
                .map(event -> ((GameEvent.Locked) event).clear())
                .containsExactly(new Clear(2, Spin.MINI, true, 0, false), new Clear(2, Spin.NONE, false, 1, false));
        assertThat(events).containsOnlyOnce(new GameEvent.Attacked(6), new GameEvent.Sent(5));
        assertThat(game.getTally().attack()).isEqualTo(9);
        assertThat(game.getTally().garbageLines()).isEqualTo(4);
        assertThat(game.getWaitingGarbage()).isEqualTo(2);
    }

    @Test
    void garbageRisesWithItsStatedHoles() {
        TetrisGame game = recorded(Mode.VERSUS, "-", "OO");
        give(game, Figure.WAITING, 3);
        give(game, Figure.HOLE, 0);
        give(game, Figure.HOLE, 9);
        play(game, "drop left*4 soft*30");
        game.makeMove(Recorded.raise(4));
        assertThat(game.getWell()).hasToString("....OO..../....OO..../.GGGGGGGGG/GGGGGGGGG./GGGG.GGGGG");
        assertThat(cells(game)).isEqualTo("0,3 1,3 0,4 1,4");
        assertThat(game.getWaitingGarbage()).isZero();
    }

    @Test
    void itIsSavedWithItsRulesAndNeverRanked() throws IOException {
        TetrisGame game = recorded(Mode.ENDLESS, "-", "IT");
        play(game, "soft*3");
        give(game, Figure.LEVEL, 7);
        give(game, Figure.POINTS, 1234);
        game.makeMove(Recorded.LOCK);
        game.makeMove(Recorded.raise(0));
        game.makeMove(Recorded.end(false));
        SavedGame saved = SaveFile.parse(SaveFile.format(SavedGame.of(game)));
        assertThat(saved.moves()).isEqualTo("I:9 S*3 =:231 =:39489 Z ^ .");
        TetrisGame again = saved.play();
        assertThat(state(again)).isEqualTo(state(game)).contains("\"score\":1237", "\"level\":7");
        assertThat(again.isLost()).isTrue();
        assertThat(again.getTally().isAssisted()).isTrue();
        assertThat(again.getTally().ruleDifferences()).containsExactly(RuleDifference.SPINS, RuleDifference.GARBAGE);
    }

    @Test
    void aGameThatHasBegunHereCannotStateAnything() {
        TetrisGame game = play(Setup.of(Mode.ENDLESS, 1), "-", "OO", "wait");
        game.makeMove(Recorded.begin(Set.of()));
        give(game, Figure.LEVEL, 9);
        List.of(Recorded.raise(3), Recorded.LOCK, Recorded.end(true)).forEach(game::makeMove);
        assertThat(state(game)).isEqualTo(state(play(Setup.of(Mode.ENDLESS, 1), "-", "OO", "wait")));
        assertThat(game.getTally()).matches(tally -> tally.isAssisted() && !tally.isImported());
    }
}
