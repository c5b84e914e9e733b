package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.task.Tasks;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Page;
import wellplayed.widget.Widgets;

/** The first screen: a tile for each way to play, with Classic first and selected. */
final class HomeScreen implements Screen {
    private static final int COLUMNS = 2;
    private static final Dimension LARGEST = new Dimension(860, 660);

    private final Navigator navigator;
    private final Session session;
    private final Tiles tiles;
    private final List<HomeTile> all = new ArrayList<>();
    private final Map<HomeTile, Tasks.Work<Optional<String>>> bests = new LinkedHashMap<>();
    private final JPanel grid =
            Widgets.clear(new GridLayout(0, COLUMNS, UIScale.scale(Widgets.GAP), UIScale.scale(Widgets.GAP)));
    private final JPanel buttons = Widgets.row(Widgets.GAP);
    private final JButton goOn;
    private final Page page;
    private boolean showingBests;

    HomeScreen(Navigator navigator, Session session, Tiles tiles) {
        this.navigator = navigator;
        this.session = session;
        this.tiles = tiles;
        goOn = Widgets.primaryButton(Text.get("home.goOn"), session::goOn);
        JPanel title = Widgets.column(
                0, Widgets.label(Text.get("window.title"), "huge"), Widgets.label(Text.get("home.motto"), "muted"));
        JPanel content = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.WIDE_GAP)));
        content.add(Widgets.spread(title, Widgets.line(goOn)), BorderLayout.NORTH);
        content.add(Widgets.scrolling(grid));
        content.add(buttons, BorderLayout.SOUTH);
        page = new Page(Widgets.centred(content, LARGEST), () -> all.get(0));
    }

    /** Adds a tile, whose texts have the keys {@code key} and {@code key.line}, and a way to find the player's best. */
    void addTile(String key, Runnable action, Tasks.Work<Optional<String>> best) {
        int index = all.size();
        HomeTile tile = new HomeTile(key, Shape.ALL.get((index + 2) % Shape.ALL.size()), tiles, action);
        Keys.bind(
                tile,
                "DOWN",
                () -> (index + COLUMNS < all.size() ? all.get(index + COLUMNS) : buttons.getComponent(0))
                        .requestFocusInWindow());
        Keys.bind(tile, "UP", () -> (index >= COLUMNS ? all.get(index - COLUMNS) : goOn).requestFocusInWindow());
        all.add(tile);
        bests.put(tile, best);
        grid.add(tile);
    }

    void addButton(String key, Runnable action) {
        buttons.add(Widgets.button(Text.get(key), action));
    }

    @Override
    public JComponent view() {
        return page;
    }

    @Override
    public void onShow() {
        goOn.setVisible(session.canGoOn());
        if (showingBests) {
            bests.forEach((tile, best) -> navigator.tasks().onDisk(best, tile::setBest, navigator.stage()::cannotSave));
        }
    }

    /** Looking up the player's bests opens the database, so it begins only once the window has been painted. */
    void startShowingBests() {
        showingBests = true;
        onShow();
    }
}
