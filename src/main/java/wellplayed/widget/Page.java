package wellplayed.widget;

import java.awt.BorderLayout;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.text.Text;

/** A screen of ordinary controls, with a margin. When it is shown, {@code firstFocus} picks the control to focus. */
public final class Page extends JPanel {
    private final Supplier<JComponent> firstFocus;

    public Page(JComponent content, Supplier<JComponent> firstFocus) {
        super(new BorderLayout());
        this.firstFocus = firstFocus;
        add(Widgets.padded(content, Widgets.WIDE_GAP));
    }

    /** Returns a page whose header has a Back button, a title and some controls. Escape also runs {@code back}. */
    public static Page titled(String title, JComponent controls, JComponent content, Runnable back) {
        JButton backButton = Widgets.button(Text.get("button.back"), back);
        JPanel header = Widgets.spread(Widgets.line(backButton, Widgets.label(title, "title")), controls);
        Page page = new Page(Widgets.headed(Widgets.WIDE_GAP, header, content), () -> backButton);
        Keys.bind(page, "ESCAPE", back);
        return page;
    }

    @Override
    public boolean requestFocusInWindow() {
        return firstFocus.get().requestFocusInWindow();
    }
}
