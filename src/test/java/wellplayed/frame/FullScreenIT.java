package wellplayed.frame;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.GraphicsDevice;
import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.JFileChooser;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisWindow;

class FullScreenIT {
    @WindowTest
    void aFileDialogLeavesFullScreenForAsLongAsItIsOpen(User user) {
        Attempt practice = Attempt.ranked(Setup.of(Mode.PRACTICE, 1));
        Launch launch = new Launch(user.home(), Optional.of(practice), Optional.empty());
        TetrisWindow window = user.open(() -> new TetrisWindow(launch));
        GraphicsDevice screen = window.getGraphicsConfiguration().getDevice();
        user.press(KeyEvent.VK_SPACE, KeyEvent.VK_F11);
        for (int key : new int[] {KeyEvent.VK_S, KeyEvent.VK_O}) {
            user.waitUntil("the window fills the screen", () -> screen.getFullScreenWindow() == window);
            user.turnTo(window);
            user.shortcut(key);
            user.find(JFileChooser.class, chooser -> true);
            assertThat(user.ask(screen::getFullScreenWindow)).isNull();
            user.click("Cancel");
        }
        user.waitUntil("the window fills the screen", () -> screen.getFullScreenWindow() == window);
    }
}
