package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.io.IOException;
import wellplayed.faceup.records.FaceUpArchive;
import wellplayed.faceup.records.FaceUpRecord;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisWindow;

class FaceUpScreenIT {
    @WindowTest
    void faceUpPlaysInTheMainWindowAndClosingItStoresTheHand(User user) throws IOException {
        Launch launch = Launches.withFaceUp(user.home());
        user.open(() -> new TetrisWindow(launch));
        user.shortcut(KeyEvent.VK_F);
        user.see("Flips left 5");
        user.press(KeyEvent.VK_1);
        user.see("Flips left 4");
        user.press(KeyEvent.VK_N);
        user.see("Flips left 5");
        user.press(KeyEvent.VK_L);
        user.see("Ranked games");
        user.press(KeyEvent.VK_N, KeyEvent.VK_ESCAPE, KeyEvent.VK_D, KeyEvent.VK_2, KeyEvent.VK_ESCAPE);
        user.waitUntil("the table has gone", () -> !user.texts().contains("Flips left 4"));
        user.press(KeyEvent.VK_3);
        user.shortcut(KeyEvent.VK_F);
        user.see("Flips left 4");
        user.press(KeyEvent.VK_ESCAPE);
        user.quit();
        assertThat(new FaceUpArchive(user.home(), notice -> {}).history())
                .extracting(FaceUpRecord::daily)
                .containsExactly(true, false);
    }
}
