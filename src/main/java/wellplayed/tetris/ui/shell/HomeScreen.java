package wellplayed.tetris.ui.shell;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.GridLayout;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.task.Tasks;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Page;
import wellplayed.widget.Widgets;

/** The first screen: a tile for each way to play, with Classic first and selected. */
final class HomeScreen implements Screen {
    private static final int COLUMNS = 2;
    private static final Dimension MAX_SIZE = new Dimension(860, 660);

    private final Navigator navigator;
    private final Session session;
    private final WellPainter painter;
    private final List<Tile> all = new ArrayList<>();
    private final JPanel grid =
            Widgets.clear(new GridLayout(0, COLUMNS, UIScale.scale(Widgets.GAP), UIScale.scale(Widgets.GAP)));
    private final JPanel buttons = Widgets.row(Widgets.GAP);
    private final JButton resume;
    private final Page page;
    private boolean showingBests;

    HomeScreen(Navigator navigator, Session session, Tiles tiles) {
        this.navigator = navigator;
        this.session = session;
        painter = new WellPainter(tiles);
        resume = Widgets.primaryButton(Text.get("home.goOn"), session::goOn);
        JPanel title = Widgets.column(
                0, Widgets.label(Text.get("window.title"), "huge"), Widgets.label(Text.get("home.motto"), "muted"));
        JPanel body = Widgets.footed(Widgets.WIDE_GAP, Widgets.scrolling(grid), buttons);
        JPanel content = Widgets.headed(Widgets.WIDE_GAP, Widgets.spread(title, Widgets.line(resume)), body);
        page = new Page(Widgets.centred(content, MAX_SIZE), () -> all.get(0));
    }

    /** Adds a tile. Its text keys are {@code key} and {@code key.line}. {@code best} loads the best result. */
    void addTile(String key, Runnable action, Tasks.Work<Optional<String>> best) {
        int index = all.size();
        Tile tile = new Tile(key, Shape.ALL.get((index + 2) % Shape.ALL.size()), action, best);
        Keys.bind(tile, "DOWN", () -> {
            int below = index + COLUMNS;
            (below < all.size() ? all.get(below) : buttons.getComponent(0)).requestFocusInWindow();
        });
        Keys.bind(tile, "UP", () -> (index >= COLUMNS ? all.get(index - COLUMNS) : resume).requestFocusInWindow());
        all.add(tile);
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
        resume.setVisible(session.canGoOn());
        if (showingBests) {
            all.forEach(tile -> navigator.tasks().onDisk(tile.findBest, tile::setBest, navigator.stage()::cannotSave));
        }
    }

    /** Starts loading the best results. That opens the database, so call it after the window has been painted. */
    void startShowingBests() {
        showingBests = true;
        onShow();
    }

    /** A button with a brick, a name, a one-line description, and the player's best result. */
    private final class Tile extends JButton {
        private static final Dimension SIZE = new Dimension(280, 54);
        private static final double BRICK_CELL = 10;
        private static final double BRICK_ROOM = 68;
        private static final double NAME_SIZE = 17;
        private static final double LINE_SIZE = 13;
        private static final double NAME_RISE = 10;
        private static final double LINE_DROP = 12;

        private final Shape emblem;
        private final String name;
        private final String line;
        private final Tasks.Work<Optional<String>> findBest;
        private String best = "";

        Tile(String key, Shape emblem, Runnable action, Tasks.Work<Optional<String>> findBest) {
            this.findBest = findBest;
            this.emblem = emblem;
            this.name = Text.get(key);
            this.line = Text.get(key + ".line");
            Widgets.styled(Widgets.named(this, name), "tile");
            setPreferredSize(UIScale.scale(SIZE));
            addActionListener(event -> action.run());
            setBest(Optional.empty());
        }

        void setBest(Optional<String> result) {
            best = result.map(value -> Text.get("home.best", value)).orElse("");
            getAccessibleContext().setAccessibleDescription((line + " " + best).strip());
            repaint();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            try (Pen pen = new Pen(graphics)) {
                Dimension size = pen.sizeOf(this);
                double left = pen.pixels(BRICK_ROOM);
                double width = size.width - left - pen.pixels(Widgets.WIDE_GAP);
                Rectangle2D brickBox = new Rectangle2D.Double(0, 0, left, size.height);
                painter.drawPreview(pen, emblem, emblem.color(), brickBox, (int) pen.pixels(BRICK_CELL));
                Rectangle2D top = new Rectangle2D.Double(left, -pen.pixels(NAME_RISE), width, size.height);
                pen.write(name, Pen.Ink.bold(Theme.colors().text(), pen.pixels(NAME_SIZE)), top, Pen.Align.LEFT);
                pen.write(best, Pen.Ink.bold(Theme.colors().accent(), pen.pixels(LINE_SIZE)), top, Pen.Align.RIGHT);
                Rectangle2D bottom = new Rectangle2D.Double(left, pen.pixels(LINE_DROP), width, size.height);
                pen.write(line, Pen.Ink.plain(Theme.colors().muted(), pen.pixels(LINE_SIZE)), bottom, Pen.Align.LEFT);
            }
        }
    }
}
