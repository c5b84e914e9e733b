package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

class TetrisDisplayTest {
    @Test
    void processMoveItselfPassesDownToMakeMove() throws InterruptedException {
        List<String> callers = new ArrayList<>();
        TetrisGame game = new TetrisGame(Setup.classic(1).withLevel(10)) {
            @Override
            public void makeMove(int moveCode) {
                if (moveCode == DOWN) {
                    callers.add(new Throwable().getStackTrace()[1].getMethodName());
                }
                super.makeMove(moveCode);
            }
        };
        TetrisDisplay display = new TetrisDisplay(game);
        while (game.getTally().steps() < 6) {
            Thread.sleep(5);
            display.processMove();
        }
        assertThat(callers)
                .containsOnly("processMove")
                .hasSize((int) game.getTally().steps() / 3);
    }
}
