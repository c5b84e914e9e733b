package wellplayed.tetris.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.testing.Games;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Streak;

class PracticePositionTest {
    private static TetrisGame versus(List<String> well) {
        return new TetrisGame(
                Setup.of(RuleSet.LEAGUE, Mode.VERSUS, 1).withWell(well).withQueue(Notation.parseQueue("IIO")));
    }

    /** Returns a round just after a Tetris, with another in view and nine rows incoming. */
    private static TetrisGame underAttack() {
        TetrisGame game = versus(Collections.nCopies(9, "IIIII.IIII"));
        Games.play(game, "cw drop");
        game.makeMove(Rivalry.attack(9));
        return game;
    }

    @Test
    void theChainTheComboAndTheIncomingGarbageGoOn() throws IOException {
        TetrisGame game = PracticePosition.of(underAttack()).start();
        assertThat(game.getTally().streak()).isEqualTo(new Streak(1, 1));
        Games.play(game, "cw drop");
        assertThat(game.getTally().attack()).as("(4 + 1) × 1.25").isEqualTo(6);
        assertThat(game.getWaitingGarbage()).isEqualTo(3);
        Games.play(game, "drop");
        assertThat(game.getWell().toRows()).filteredOn(row -> row.contains("G")).hasSize(3);
        TetrisGame loaded = SaveFile.parse(SaveFile.format(SavedGame.of(game))).play();
        assertThat(Games.state(loaded)).isEqualTo(Games.state(game));
    }

    @Test
    void aRetryBringsThemBack() {
        TetrisGame game = PracticePosition.of(underAttack()).start();
        Games.play(game, "drop drop");
        TetrisGame retried = new UndoHistory().retry(game);
        assertThat(retried.getTally().streak()).isEqualTo(new Streak(1, 1));
        assertThat(retried.getWaitingGarbage()).isEqualTo(9);
    }

    @Test
    void classicRulesHaveNeither() {
        TetrisGame game =
                PracticePosition.of(underAttack()).under(RuleSet.CLASSIC).start();
        assertThat(game.getTally().streak()).isEqualTo(Streak.NONE);
        assertThat(game.getWaitingGarbage()).isZero();
    }

    @Test
    void aLeagueStackFarAboveTheTopIsKept() {
        List<String> tower = Collections.nCopies(36, "GG........");
        TetrisGame game = PracticePosition.of(versus(tower)).start();
        Games.play(game, "drop");
        assertThat(game.getWell().height()).isEqualTo(36);
    }

    @Test
    void undoStopsAtThePositionAndNeverTakesThemAway() {
        TetrisGame game = PracticePosition.of(underAttack()).start();
        Games.play(game, "drop");
        UndoHistory history = new UndoHistory();
        for (int i = 0; i < 3; i++) {
            game = history.undo(game);
        }
        assertThat(game.getTally().bricks()).isZero();
        assertThat(game.getTally().streak()).isEqualTo(new Streak(1, 1));
        assertThat(game.getWaitingGarbage()).isEqualTo(9);
    }
}
