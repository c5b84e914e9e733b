package wellplayed.widget;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.Locale;
import javax.swing.JFormattedTextField;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import wellplayed.text.Text;

/** A spinner that names its range in a notice when it refuses what was typed. Swing's own refuses without a word. */
final class NumberSpinner extends JSpinner {
    private final NumberEditor editor;

    NumberSpinner(String name, SpinnerNumberModel model, String format) {
        super(model);
        setLocale(Locale.ROOT);
        editor = new NumberEditor(this, format);
        setEditor(editor);
        JFormattedTextField field = Widgets.named(editor.getTextField(), name);
        Widgets.onFocusLost(field, event -> explainRefusal());
        field.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                if (event.getKeyCode() == KeyEvent.VK_ENTER) {
                    explainRefusal();
                }
            }
        });
    }

    private void explainRefusal() {
        if (!editor.getTextField().isEditValid()
                && SwingUtilities.getAncestorOfClass(Stage.class, this) instanceof Stage stage) {
            stage.notice(Text.get(
                    "value.refused",
                    editor.getFormat().format(editor.getModel().getMinimum()),
                    editor.getFormat().format(editor.getModel().getMaximum()),
                    editor.getFormat().format(getValue())));
        }
    }
}
