package wellplayed.tools.bench;

import java.awt.Graphics;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.awt.image.VolatileImage;
import wellplayed.testing.Games;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.theme.Theme;

/** One whole frame of a well that is nearly full, at 1920 by 1080. */
public final class PaintBench {
    private PaintBench() {}

    public static void main(String[] args) throws Exception {
        Theme.DARK.apply();
        TetrisDisplay display = new TetrisDisplay(Games.classic("IOTLJSZIO./".repeat(16), "T", ""));
        display.setSize(1920, 1080);
        display.doLayout();
        BufferedImage memory = new BufferedImage(1920, 1080, BufferedImage.TYPE_INT_RGB);
        Graphics graphics = memory.getGraphics();
        Samples.of(1000, 2000, () -> display.paint(graphics)).print("frame, drawn in memory", "ms");
        VolatileImage buffer = GraphicsEnvironment.getLocalGraphicsEnvironment()
                .getDefaultScreenDevice()
                .getDefaultConfiguration()
                .createCompatibleVolatileImage(1920, 1080);
        Graphics screen = buffer.getGraphics();
        Samples.of(1000, 2000, () -> {
                    display.paint(screen);
                    Toolkit.getDefaultToolkit().sync();
                })
                .print("frame, drawn by the X server", "ms");
        System.exit(0);
    }
}
