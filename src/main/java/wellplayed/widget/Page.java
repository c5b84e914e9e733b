package wellplayed.widget;

import java.awt.BorderLayout;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A screen of ordinary controls, with a margin. When it is shown, {@code firstFocus} picks the control to focus. */
public final class Page extends JPanel {
    private final Supplier<JComponent> firstFocus;

    public Page(JComponent content, Supplier<JComponent> firstFocus) {
        super(new BorderLayout());
        this.firstFocus = firstFocus;
        add(Widgets.padded(content, Widgets.WIDE_GAP));
    }

    @Override
    public boolean requestFocusInWindow() {
        return firstFocus.get().requestFocusInWindow();
    }
}
