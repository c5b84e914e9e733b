package wellplayed.tetris.ui.play;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.Timer;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Sparks;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.theme.Appearance;
import wellplayed.theme.Pen;

/** Shows some content with a shower of confetti behind it, for a moment of success. */
public final class Celebration extends JPanel {
    private static final int FRAME_MILLIS = 16;

    /** Each burst lasts a second. */
    private static final int BURSTS = 3;

    private static final int SPARKS = 70;
    private static final int COLUMNS = 14;
    private static final double SPEED = 12;

    /** The confetti is thrown from this share of the width, where it leaves the text easy to read. */
    private static final double LAUNCH_POINT = 0.8;

    private final Sparks confetti = new Sparks();
    private final Timer timer = new Timer(FRAME_MILLIS, event -> repaint());
    private final long start = System.nanoTime();

    public Celebration(JComponent content) {
        super(new BorderLayout());
        setOpaque(false);
        add(content);
        Tiles colors = new Tiles();
        for (int i = 0; i < SPARKS; i++) {
            double across = (double) i / SPARKS;
            Color color = colors.color(i % Shape.ALL.size());
            confetti.add(COLUMNS * LAUNCH_POINT, 0, SPEED * (across - 1.0 / 2), SPEED, color);
        }
        timer.setRepeats(false);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        double bursts = (double) (System.nanoTime() - start) / TimeUnit.SECONDS.toNanos(1);
        if (bursts < BURSTS && !Appearance.isMotionReduced()) {
            try (Pen pen = new Pen(graphics)) {
                Rectangle area = new Rectangle(pen.sizeOf(this));
                Grid grid = new Grid(area, area.width / COLUMNS);
                confetti.draw(pen, grid, bursts % 1, bursts % 1, anywhere -> true);
            }
            timer.restart();
        }
    }
}
