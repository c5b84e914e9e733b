package wellplayed.tetris.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;

class BotWindowIT {
    @WindowTest
    void theBotPlaysAtTheChosenPaceUntilItIsPaused(User user) throws Exception {
        TetrisWindow window = user.open(TetrisWindow::new);
        user.click("Watch the bot");
        TetrisDisplay show = user.find(TetrisDisplay.class, other -> other != window.getDisplay());
        user.click("Flat out");
        user.waitUntil(
                "the bot has cleared lines", () -> show.getGame().getTally().lines() >= 12);
        user.click("Pause");
        long moves = user.ask(() -> show.getGame().getLog().size());
        user.idle(200);
        assertThat(user.ask(() -> show.getGame().getLog().size())).isEqualTo(moves);
        user.press(KeyEvent.VK_ESCAPE);
        user.see("Classic");
    }
}
