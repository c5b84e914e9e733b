package wellplayed.widget;

import java.awt.BorderLayout;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.text.Text;

/** A screen of ordinary controls: it has a margin, and knows which control gets the keys when it comes to the front. */
public final class Page extends JPanel {
    private final Supplier<JComponent> firstFocus;

    public Page(JComponent content, Supplier<JComponent> firstFocus) {
        super(new BorderLayout());
        this.firstFocus = firstFocus;
        add(Widgets.padded(content, Widgets.WIDE_GAP));
    }

    /** Returns a page under a title, with some controls beside that, and a way back by button or Escape. */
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
