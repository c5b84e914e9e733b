package wellplayed.tetris.ui.help;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.util.List;
import java.util.function.IntSupplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** Shows one page of the help at a time. Left and Right move between the topics, and Up and Down scroll. */
public final class HelpScreen extends TitledScreen {
    private static final Dimension LARGEST = new Dimension(860, Short.MAX_VALUE);
    private static final int LINE_STEP = 60;

    private final HelpPages pages;
    private JScrollPane pane = new JScrollPane();

    public HelpScreen(Navigator navigator, KeyMap keys, Tiles tiles, Topic first) {
        super(navigator, Text.get("menu.help"));
        pages = new HelpPages(keys, tiles);
        JPanel tabs =
                Widgets.segments(List.of(Topic.values()), first, topic -> Text.of("help.topic", topic), this::show);
        setTools(tabs);
        setFirstFocus((JComponent) tabs.getComponent(first.ordinal()));
        bindScroll("UP", () -> -UIScale.scale(LINE_STEP));
        bindScroll("DOWN", () -> UIScale.scale(LINE_STEP));
        bindScroll("PAGE_UP", () -> UIScale.scale(LINE_STEP) - pane.getHeight());
        bindScroll("PAGE_DOWN", () -> pane.getHeight() - UIScale.scale(LINE_STEP));
        bindScroll("HOME", () -> -pane.getVerticalScrollBar().getMaximum());
        bindScroll("END", () -> pane.getVerticalScrollBar().getMaximum());
        show(first);
    }

    private void bindScroll(String key, IntSupplier distance) {
        Keys.bind(view(), key, () -> {
            JScrollBar bar = pane.getVerticalScrollBar();
            bar.setValue(bar.getValue() + distance.getAsInt());
        });
    }

    private void show(Topic topic) {
        pane = Widgets.named(Widgets.scrolling(pages.of(topic)), Text.of("help.topic", topic));
        setContent(Widgets.centred(pane, LARGEST));
    }
}
