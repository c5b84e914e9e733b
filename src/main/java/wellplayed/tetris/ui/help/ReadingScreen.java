package wellplayed.tetris.ui.help;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.function.IntSupplier;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** A screen with one long page, which Up, Down, Page Up, Page Down, Home and End scroll. */
abstract class ReadingScreen extends TitledScreen {
    private static final Dimension LARGEST = new Dimension(860, Short.MAX_VALUE);
    private static final int LINE_STEP = 60;

    private JScrollPane pane = new JScrollPane();

    ReadingScreen(Navigator navigator, String title) {
        super(navigator, title);
        bindScroll("UP", () -> -UIScale.scale(LINE_STEP));
        bindScroll("DOWN", () -> UIScale.scale(LINE_STEP));
        bindScroll("PAGE_UP", () -> UIScale.scale(LINE_STEP) - pane.getHeight());
        bindScroll("PAGE_DOWN", () -> pane.getHeight() - UIScale.scale(LINE_STEP));
        bindScroll("HOME", () -> -pane.getVerticalScrollBar().getMaximum());
        bindScroll("END", () -> pane.getVerticalScrollBar().getMaximum());
    }

    private void bindScroll(String key, IntSupplier distance) {
        Keys.bind(view(), key, () -> {
            JScrollBar bar = pane.getVerticalScrollBar();
            bar.setValue(bar.getValue() + distance.getAsInt());
        });
    }

    /** Shows a page from its top. {@code name} is for screen readers. */
    final void showPage(String name, JComponent page) {
        pane = Widgets.named(Widgets.scrolling(page), name);
        setContent(Widgets.centred(pane, LARGEST));
    }
}
