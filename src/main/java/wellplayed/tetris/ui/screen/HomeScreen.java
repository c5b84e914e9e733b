package wellplayed.tetris.ui.screen;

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
import javax.swing.JPanel;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.ui.paint.Tiles;
import wellplayed.theme.Keys;
import wellplayed.theme.Page;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The first screen: a tile for each way to play, with Classic first and selected. */
public final class HomeScreen {
    private static final int COLUMNS = 2;
    private static final Dimension LARGEST = new Dimension(860, 660);

    private final Desk desk;
    private final Tiles tiles = new Tiles();
    private final List<HomeTile> all = new ArrayList<>();
    private final Map<HomeTile, Desk.Question<Optional<String>>> bests = new LinkedHashMap<>();
    private final JPanel grid =
            Widgets.clear(new GridLayout(0, COLUMNS, UIScale.scale(Widgets.GAP), UIScale.scale(Widgets.GAP)));
    private final JPanel buttons = Widgets.row(Widgets.GAP);
    private final JButton goOn;
    private final Page page;

    /** Makes a screen without tiles. {@code onGoOn} returns to the game in hand. */
    public HomeScreen(Desk desk, Runnable onGoOn) {
        this.desk = desk;
        goOn = Widgets.primaryButton(Text.get("home.goOn"), onGoOn);
        JPanel title = Widgets.column(
                0, Widgets.label(Text.get("window.title"), "huge"), Widgets.label(Text.get("home.motto"), "muted"));
        JPanel content = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.WIDE_GAP)));
        content.add(Widgets.spread(title, Widgets.line(goOn)), BorderLayout.NORTH);
        content.add(Widgets.scrolling(grid));
        content.add(buttons, BorderLayout.SOUTH);
        page = new Page(Widgets.centred(content, LARGEST), () -> all.get(0));
        desk.settings().follow(() -> tiles.setLooks(Preferences.looks(desk.settings())));
    }

    /** Adds a tile, whose texts have the keys {@code key} and {@code key.line}, and a way to find the player's best. */
    public void addTile(String key, Runnable action, Desk.Question<Optional<String>> best) {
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

    public void addButton(String key, Runnable action) {
        buttons.add(Widgets.button(Text.get(key), action));
    }

    public void show(boolean gameInHand) {
        goOn.setVisible(gameInHand);
        desk.stage().show(page);
    }

    /** Looks up the player's bests, which opens the database. */
    public void refreshBests() {
        bests.forEach((tile, best) -> desk.ask(best, tile::setBest, desk.workshop()::cannotSave));
    }
}
