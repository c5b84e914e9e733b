package wellplayed.tetris.ui.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import wellplayed.testing.Background;
import wellplayed.testing.Games;
import wellplayed.testing.Wiring;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.UndoHistory;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

class PerfectClearGuideTest {
    private static final String WITH_A_FULL_ROW = "LLLGGGGG../GGGGGGGGGG/GGGGGGJJ..";

    private final Background background = new Background();
    private Wiring window;
    private PerfectClearGuide guide;

    @BeforeEach
    void open(@TempDir Path home) {
        window = new Wiring(home, background.tasks);
        guide = new PerfectClearGuide(window.session, window.board.painter());
    }

    @AfterEach
    void close() {
        window.session.close();
        background.finish();
    }

    private TetrisGame ask(String queue) {
        TetrisGame game = Games.play(Setup.of(RuleSet.MODERN, Mode.PRACTICE, 1), WITH_A_FULL_ROW, queue, "");
        window.session.play(Attempt.unranked(game));
        guide.advance();
        background.finish();
        return game;
    }

    @Test
    void aSolutionBeginsByTakingOffTheFullRows() {
        TetrisGame game = ask("OSSSSSS");
        assertThat(game.getWell()).hasToString("LLLGGGGG../GGGGGGJJ..");
        assertThat(Wiring.adviceOn(window.display).orElseThrow()).startsWith("Pieces to a perfect clear: 1");
        assertThat(new UndoHistory().undo(game).getWell()).hasToString(WITH_A_FULL_ROW);

        guide.advance();
        assertThat(game.getWell().height()).isZero();
    }

    @Test
    void withoutASolutionTheBoardStaysAsItIs() {
        assertThat(ask("SSSSSSS").getWell()).hasToString(WITH_A_FULL_ROW);
        assertThat(Wiring.adviceOn(window.display).orElseThrow()).contains("no perfect clear");
    }
}
