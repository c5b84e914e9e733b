package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Rectangle;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.task.Tasks;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.widget.Page;
import wellplayed.widget.Widgets;

/** The first screen: a tile for each way to play, in groups, with Classic first and selected. */
final class HomeScreen implements Screen {
    private static final Dimension MAX_SIZE = new Dimension(1000, 740);

    private final Navigator navigator;
    private final Session session;
    private final Tiles cells;
    private final Shelves shelves = new Shelves();
    private final Map<Tile, Tasks.Work<Optional<String>>> bests = new LinkedHashMap<>();
    private final JPanel buttons = Widgets.clear(new GridBagLayout());
    private final JButton resume;
    private final Page page;
    private boolean showingBests;

    HomeScreen(Navigator navigator, Session session, Tiles cells) {
        this.navigator = navigator;
        this.session = session;
        this.cells = cells;
        resume = Widgets.primaryButton(Text.get("home.goOn"), session::goOn);
        JPanel top = Widgets.spread(new Wordmark(cells), Widgets.line(resume));
        JPanel header = Widgets.column(Widgets.GAP / 2, top, Widgets.label(Text.get("home.motto"), "muted"));
        JPanel body = Widgets.footed(Widgets.GAP, Widgets.scrolling(shelves), buttons);
        page = new Page(Widgets.centred(Widgets.headed(0, header, body), MAX_SIZE), shelves::first);
        ArrowKeys.addTo(page);
    }

    /** Adds a tile at the end of a group. Its text keys are {@code key} and {@code key.line}. */
    Tile add(Group group, String key, Art art, Runnable action) {
        Tile tile = new Tile(key, art, cells, action);
        shelves.put(group, tile);
        return tile;
    }

    /** Has a tile show the player's best result, which {@code best} loads each time that the screen is shown. */
    void showBest(Tile tile, Tasks.Work<Optional<String>> best) {
        bests.put(tile, best);
    }

    void addButton(String key, Runnable action) {
        GridBagConstraints stretched = new GridBagConstraints();
        stretched.weightx = 1;
        stretched.fill = GridBagConstraints.HORIZONTAL;
        stretched.insets.left = buttons.getComponentCount() == 0 ? 0 : UIScale.scale(Shelves.GAP);
        buttons.add(Widgets.button(Text.get(key), action), stretched);
    }

    @Override
    public JComponent view() {
        return page;
    }

    @Override
    public void onShow() {
        resume.setVisible(session.canGoOn());
        shelves.scrollRectToVisible(new Rectangle());
        if (showingBests) {
            // This scope outlasts the visit, so that a failure of all the tiles is told once even after the player has
            // left.
            Tasks tasks =
                    navigator.tasks().scope(reason -> navigator.stage().noticeOnce(Text.get("failure.noBest", reason)));
            bests.forEach((tile, best) -> tasks.inDatabase(best, tile::setBest));
        }
    }

    /** Starts loading the best results. That opens the database, so call it after the window has been painted. */
    void startShowingBests() {
        showingBests = true;
        onShow();
    }
}
