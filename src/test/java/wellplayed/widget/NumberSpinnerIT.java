package wellplayed.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import javax.swing.JFormattedTextField;
import javax.swing.SpinnerNumberModel;
import wellplayed.testing.User;
import wellplayed.testing.WindowTest;
import wellplayed.tetris.ui.TetrisWindow;

class NumberSpinnerIT {
    @WindowTest
    void aRefusedNumberIsExplainedOnEnterAndOnLeaving(User user) {
        Stage stage = (Stage) user.open(TetrisWindow::new).getContentPane();
        SpinnerNumberModel pace = new SpinnerNumberModel(1, 0.2, 10, 0.1);
        user.ask(() -> {
            stage.open(new Sheet("Rival")
                    .with(Widgets.spinner("Pace", pace, "0.0#"))
                    .button("Done", () -> {}));
            return true;
        });

        type(user, "99", KeyEvent.VK_ENTER);
        user.see("Type a number from 0.2 to 10.0. It is still 1.0.");
        type(user, "2.5", KeyEvent.VK_TAB);
        type(user, "fast", KeyEvent.VK_TAB);
        user.see("It is still 2.5.");
        assertThat(user.ask(pace::getValue)).isEqualTo(2.5);
    }

    private static void type(User user, String text, int lastKey) {
        JFormattedTextField field = user.find(JFormattedTextField.class, any -> true);
        user.ask(field::requestFocusInWindow);
        user.waitUntil("the field has the focus", field::isFocusOwner);
        user.shortcut(KeyEvent.VK_A);
        user.paste(text);
        user.press(lastKey);
    }
}
