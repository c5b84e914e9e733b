package wellplayed.tetris.ui.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import wellplayed.cli.Launches;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.text.Resources;

class AboutIT {
    @WindowTest
    void thePlayerReadsEveryLicenceInFull(User user) {
        user.open(() -> new TetrisWindow(Launches.withFaceUp(user.home())));
        user.press(KeyEvent.VK_F1);
        user.click("About");
        user.see("Copyright (c) 2026 the Well Played authors");
        assertThat(user.ask(user::texts))
                .containsSubsequence("Well Played", "MIT", "XChart", "Apache-2.0", "LWJGL", "BSD-3-Clause, MIT", "SDL")
                .anyMatch(text -> text.contains("BSD licence. It includes SQLite, which is in the public domain."));
        for (Credit credit : Credit.all()) {
            String button = "Licence of " + credit.name();
            user.click(button);
            for (String file : credit.texts()) {
                user.see(Resources.text("licences/" + file).strip());
            }
            user.press(KeyEvent.VK_ESCAPE);
            user.waitUntil(
                    "the focus is back on the button",
                    () -> user.focusOwner() != null
                            && button.equals(
                                    user.focusOwner().getAccessibleContext().getAccessibleName()));
        }
    }
}
