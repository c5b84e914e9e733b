package wellplayed.theme;

import java.awt.BorderLayout;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A screen of ordinary controls: it has a margin, and knows which control gets the keys when it comes to the front. */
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
