package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.session.ChosenRules;
import wellplayed.tetris.session.Preferences;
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
    private final Map<Tile, Best> bests = new LinkedHashMap<>();
    private final List<Tile> underChosenRules = new ArrayList<>();
    private final JPanel buttons = Widgets.clear(new GridBagLayout());
    private final JButton resume;
    private final Page page;
    private final Settings settings;

    /** The settings on which the best results depend. */
    private List<Object> choices;

    private boolean showingBests;

    HomeScreen(Navigator navigator, Session session, Settings settings, Tiles cells) {
        this.navigator = navigator;
        this.session = session;
        this.cells = cells;
        this.settings = settings;
        resume = Widgets.primaryButton(Text.get("home.goOn"), session::goOn);
        JPanel top = Widgets.spread(new Wordmark(cells), Widgets.line(resume));
        JPanel header = Widgets.column(Widgets.GAP / 2, top, Widgets.label(Text.get("home.motto"), "muted"));
        JPanel body = Widgets.footed(Widgets.GAP, Widgets.scrolling(shelves), buttons);
        page = new Page(Widgets.centred(Widgets.headed(0, header, body), MAX_SIZE), shelves::first);
        ArrowKeys.addTo(page);
        shelves.setOptions(Group.SOLO, HomeChoices.solo(settings));
        choices = currentChoices();
        settings.follow(() -> follow(currentChoices()));
    }

    private List<Object> currentChoices() {
        return List.of(
                settings.get(Preferences.RULES),
                Preferences.chosenLength(settings, Mode.SPRINT),
                Preferences.chosenLength(settings, Mode.DIG));
    }

    /** Forgets the best results of the earlier choices at once, because the database may be slow to give the new ones. */
    private void follow(List<Object> chosen) {
        if (!chosen.equals(choices)) {
            choices = chosen;
            underChosenRules.forEach(this::showRules);
            if (navigator.front() == this) {
                loadBests();
            }
        }
    }

    private void showRules(Tile tile) {
        ChosenRules rules = settings.get(Preferences.RULES);
        tile.setTag(rules == Preferences.RULES.standard() ? "" : Text.of("rules", rules));
        tile.setBest(Optional.empty());
    }

    /** Adds a tile at the end of a group. Its text keys are {@code key} and {@code key.line}. */
    Tile add(Group group, String key, Art art, Runnable action) {
        Tile tile = new Tile(key, art, cells, action);
        shelves.put(group, tile);
        return tile;
    }

    /** Adds a tile whose game is played under the chosen rules. It names them, unless they are the default. */
    Tile addUnderChosenRules(Group group, String key, Art art, Runnable action) {
        Tile tile = add(group, key, art, action);
        underChosenRules.add(tile);
        showRules(tile);
        return tile;
    }

    /** Has a tile show the player's best result, which {@code best} loads whenever the screen is shown or a choice changes. */
    void showBest(Tile tile, Best best) {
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
        loadBests();
    }

    private void loadBests() {
        if (showingBests) {
            // This scope outlasts the visit, so that a failure of all the tiles is told once even after the player has
            // left.
            Tasks tasks =
                    navigator.tasks().scope(reason -> navigator.stage().noticeOnce(Text.get("failure.noBest", reason)));
            List<Object> asked = choices;
            bests.forEach((tile, best) -> tasks.inDatabase(best.query(), result -> {
                if (asked.equals(choices)) {
                    tile.setBest(result);
                }
            }));
        }
    }

    /** Starts loading the best results. That opens the database, so call it after the window has been painted. */
    void startShowingBests() {
        showingBests = true;
        onShow();
    }

    /** Gives the work that loads a tile's best result, for the settings as they are now. */
    interface Best {
        Tasks.Work<Optional<String>> query();
    }
}
