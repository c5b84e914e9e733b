package wellplayed.tetris.ui.board;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.widget.Widgets;

/** Shows a game without any keys or clock of its own. Replays, opponents and exercises use it. */
public final class BoardView extends JPanel {
    private static final int HALF_STEP_MILLIS = 8;
    private static final Dimension PICTURE_SIZE = new Dimension(1000, 920);

    private final GamePainter painter;
    private final Consumer<GameEvent> gameListener = this::onGameEvent;
    private TetrisGame game = new TetrisGame();
    private @Nullable Timer delay;

    /** Creates a view. {@code panels} says whether to show the hold, queue and stats beside the well. */
    public BoardView(Tiles tiles, boolean panels) {
        painter = new GamePainter(tiles, panels, this::requestFrame);
        Widgets.named(this, Text.get("display.name"));
        painter.showTipsOn(this);
    }

    /** Returns an image of a game's current position, for export. */
    public static BufferedImage pictureOf(TetrisGame game, Tiles tiles) {
        BufferedImage picture = new BufferedImage(PICTURE_SIZE.width, PICTURE_SIZE.height, BufferedImage.TYPE_INT_RGB);
        BoardView view = new BoardView(tiles, true);
        view.showWithoutEffects(game);
        view.setSize(PICTURE_SIZE);
        view.paintComponent(picture.getGraphics());
        return picture;
    }

    public GamePainter painter() {
        return painter;
    }

    public TetrisGame game() {
        return game;
    }

    /** Shows a game, and plays the effects and sounds of its events from now on. */
    public void show(TetrisGame next) {
        if (next != game) {
            game.removeListener(gameListener);
            next.addListener(gameListener);
            painter.show(GameEvent.Signal.STARTED, next);
        }
        showWithoutEffects(next);
    }

    public void showWithoutEffects(TetrisGame next) {
        game = next;
        requestFrame();
    }

    /** Returns the room to the left of the well, where a notice covers nothing that is in play. */
    public Dimension areaLeftOfTheWell() {
        return painter.areaLeftOfTheWell(this, game);
    }

    /** Paints this view half a step late, so that it never holds up the frame of the player's own board. */
    void paintBetweenSteps() {
        delay = new Timer(HALF_STEP_MILLIS, event -> repaint());
        delay.setRepeats(false);
    }

    private void requestFrame() {
        if (delay == null) {
            repaint();
        } else {
            delay.start();
        }
    }

    private void onGameEvent(GameEvent event) {
        painter.show(event, game);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Layout layout = painter.drawBackground(pen, pen.sizeOf(this), game);
            painter.drawWell(pen, layout, game);
            painter.drawFallingBrick(pen, layout, game);
            painter.drawPanels(pen, layout, game);
            painter.drawEffects(pen, layout);
        }
    }
}
