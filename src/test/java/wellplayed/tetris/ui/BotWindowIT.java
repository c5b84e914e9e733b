package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.ui.board.BoardView;

class BotWindowIT {
    @WindowTest
    void theBotPlaysAtTheChosenPaceUntilItIsPaused(User user) throws Exception {
        user.open(TetrisWindow::new);
        user.click("Watch the bot");
        BoardView show = user.find(BoardView.class, any -> true);
        user.click("Full speed");
        user.waitUntil("the bot has cleared lines", () -> show.game().getTally().lines() >= 12);
        user.click("Pause");
        long moves = user.ask(() -> show.game().getLog().size());
        user.idle(200);
        assertThat(user.ask(() -> show.game().getLog().size())).isEqualTo(moves);
        user.press(KeyEvent.VK_ESCAPE);
        user.see("Classic");
    }
}
