package wellplayed.tools.bench;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Point;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.swing.JComponent;
import javax.swing.RepaintManager;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.ui.TetrisDisplay;

/**
 * Times each frame of a display from the start of its painting to the screen. The frame's number is painted into it, as
 * the colour of its bottom right pixel, which the X server copies last. A thread watches that pixel.
 */
final class FrameWatcher {
    /** The colour of frame 0. Each later frame has the next colour. */
    private static final int FIRST_COLOUR = 0xFE0000;

    private static final long NOT_BY_TIMER = Long.MIN_VALUE;

    /** For each frame that the timer painted, the milliseconds until it was on the screen. */
    final Samples delays = new Samples();

    /** The milliseconds between the sightings of two frames that show different steps of the game. */
    final Samples gaps = new Samples();

    private final Framebuffer screen;
    private final TetrisDisplay display;
    private final Stamp stamp = new Stamp();
    private final Queue<Frame> onTheirWay = new ConcurrentLinkedQueue<>();
    private Thread thread;
    private volatile boolean watching;
    private volatile Frame shown;

    // Only Swing's thread uses these.
    private long paintingSince = NOT_BY_TIMER;
    private int nextColour = FIRST_COLOUR;

    /** Call it on Swing's thread. */
    FrameWatcher(Framebuffer screen, TetrisDisplay display) {
        this.screen = screen;
        this.display = display;
        display.add(stamp);
        // The timer's frames come through here. A key press paints its own frame directly.
        RepaintManager.setCurrentManager(new RepaintManager() {
            @Override
            public void paintDirtyRegions() {
                paintingSince = System.nanoTime();
                super.paintDirtyRegions();
                paintingSince = NOT_BY_TIMER;
            }
        });
    }

    /** Starts watching. Call it on Swing's thread, once the window has its size. */
    void start() {
        stamp.setBounds(display.getWidth() - 1, display.getHeight() - 1, 1, 1);
        Point pixel = stamp.getLocationOnScreen();
        onTheirWay.clear();
        shown = null;
        watching = true;
        thread = new Thread(() -> watch(pixel), "watcher");
        thread.setDaemon(true);
        thread.start();
    }

    void stop() throws InterruptedException {
        watching = false;
        thread.join();
    }

    /** Returns the frame that is on the screen. */
    Frame shown() {
        Framebuffer.await("a frame is on the screen", () -> shown != null);
        return shown;
    }

    private void watch(Point pixel) {
        long lastSighting = 0;
        for (; watching; Framebuffer.pause()) {
            int colour = screen.rgb(pixel.x, pixel.y);
            long now = System.nanoTime();
            if (!onTheirWay.isEmpty() && onTheirWay.stream().anyMatch(frame -> frame.colour() == colour)) {
                Frame frame = arrive(colour, now);
                if (shown == null || frame.steps() != shown.steps()) {
                    if (shown != null) {
                        gaps.addBetween(lastSighting, now);
                    }
                    lastSighting = now;
                }
                shown = frame;
            }
        }
    }

    /** Returns the frame of a colour. Earlier frames that were overwritten unseen count as arriving with it. */
    private Frame arrive(int colour, long now) {
        Frame frame;
        do {
            frame = onTheirWay.remove();
            if (frame.paintingSince() != NOT_BY_TIMER) {
                delays.addBetween(frame.paintingSince(), now);
            }
        } while (frame.colour() != colour);
        return frame;
    }

    /** One painted frame, and what it shows of the game. The piece has no cells once the game is over. */
    record Frame(int colour, long paintingSince, long steps, int locked, int stackHeight, List<Cell> piece, int tile) {}

    /** A child of the display, so Swing paints it into each of the display's frames. */
    private final class Stamp extends JComponent {
        @Override
        protected void paintComponent(Graphics graphics) {
            if (watching) {
                TetrisGame game = display.getGame();
                Optional<TetrisBrick> piece = game.getFallingBrick().filter(brick -> !game.isOver());
                onTheirWay.add(new Frame(
                        nextColour,
                        paintingSince,
                        game.getTally().steps(),
                        game.getTally().bricks(),
                        game.getWell().height(),
                        piece.map(TetrisBrick::getCells).orElse(List.of()),
                        piece.map(TetrisBrick::getColorNumber).orElse(0)));
                graphics.setColor(new Color(nextColour++));
                graphics.fillRect(0, 0, 1, 1);
            }
        }
    }
}
