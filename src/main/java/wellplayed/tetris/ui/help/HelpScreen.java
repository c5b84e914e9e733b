package wellplayed.tetris.ui.help;

import java.util.List;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Text;
import wellplayed.widget.Widgets;

/** Shows one page of the help at a time. Left and Right move between the topics, and Up and Down scroll. */
public final class HelpScreen extends ReadingScreen {
    private final HelpPages pages;
    private final JPanel tabs;

    public HelpScreen(Navigator navigator, KeyMap keys, Tiles tiles, Topic first) {
        super(navigator, Text.get("menu.help"));
        pages = new HelpPages(keys, tiles, this::openLicence);
        tabs = Widgets.segments(List.of(Topic.values()), first, topic -> Text.of("help.topic", topic), this::show);
        setTools(tabs);
        show(first);
    }

    private void show(Topic topic) {
        setFirstFocus((JComponent) tabs.getComponent(topic.ordinal()));
        showPage(Text.of("help.topic", topic), pages.of(topic));
    }

    /** Opens a licence, and leaves the focus at its button for when the player comes back. */
    private void openLicence(Credit credit, JComponent button) {
        setFirstFocus(button);
        navigator.open(new LicenceScreen(navigator, credit));
    }
}
