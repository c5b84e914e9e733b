package wellplayed.tools.bench;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import wellplayed.testing.User;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Handling;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tools.Tools;
import wellplayed.tools.bench.FrameWatcher.Frame;

/**
 * When frames, key presses and a held key's repeats reach the X server's own pixels. It taps each piece to a wall,
 * slides it from wall to wall, and drops it. While a round is measured, it only sends keys and reads pixels.
 */
public final class FramesBench {
    private static final int REPEATS = 300;
    private static final int SLIDES_PER_PIECE = 4;
    private static final int PACE_TOLERANCE_MILLIS = 8;

    /** A round is given up above this height, since the pieces need room to slide as they fall. */
    private static final int HIGHEST_STACK = 9;

    private final Samples presses = new Samples();
    private final Samples repeats = new Samples();
    private final Random random = new Random(1);
    private final Framebuffer screen;
    private final User user;
    private final TetrisDisplay display;
    private final FrameWatcher frames;
    private final Keyboard keyboard;

    private FramesBench(String... clicks) throws Exception {
        screen = Framebuffer.open();
        user = new User();
        display = user.open(TetrisWindow::new).getDisplay();
        frames = user.ask(() -> new FrameWatcher(screen, display));
        List.of(clicks).forEach(user::click);
        keyboard = new Keyboard();
        keyboard.up(KeyEvent.VK_LEFT); // This changes nothing, but it returns only when the keyboard is ready.
    }

    static void run() throws Exception {
        Samples.say("-- a solo game");
        Tools.onWatchedScreen(FramesBench.class, "Endless");
        Samples.say("-- versus against Master");
        Tools.onWatchedScreen(FramesBench.class, "Versus", "Master");
    }

    /** The arguments name what to click to start the game. */
    public static void main(String[] args) {
        try {
            new FramesBench(args).measure();
            System.exit(0);
        } catch (Exception | AssertionError e) {
            e.printStackTrace();
            System.exit(1); // The open window would keep the program alive.
        }
    }

    private void measure() throws Exception {
        playRound();
        while (repeats.count() < REPEATS) {
            restart();
            playRound();
        }
        int pace = Handling.DEFAULT.arrMillis();
        frames.delays.print("from the start of a timer's frame to its pixels", "ms");
        Samples.say("frames a second in the pixels: %.1f", 1000 / frames.gaps.mean());
        frames.gaps.print("from frame to frame in the pixels", "ms");
        Samples.say(
                "repeats within %d ms of their pace of %d ms: %.1f%% of %d (shortest %.1f ms, longest %.1f)",
                PACE_TOLERANCE_MILLIS,
                pace,
                repeats.percentNear(pace, PACE_TOLERANCE_MILLIS),
                repeats.count(),
                repeats.percentile(0),
                repeats.percentile(100));
        presses.print("from sending a key press to its pixels", "ms");
    }

    /** Presses R until a new game begins. One press may not do, since a game that has just ended can ignore it. */
    private void restart() throws IOException {
        TetrisGame old = user.ask(display::getGame);
        for (int tries = 0; user.ask(display::getGame) == old; tries++) {
            if (tries == 10) {
                throw new IllegalStateException("R does not start a new game");
            }
            keyboard.tap(KeyEvent.VK_R);
            user.idle(500);
        }
    }

    private void playRound() throws Exception {
        user.waitUntil(
                "the countdown is over", () -> display.getGame().getTally().steps() > 0 && display.isFocusOwner());
        BoardPixels board = user.ask(() -> {
            BoardPixels found = BoardPixels.of(screen, display);
            frames.start();
            return found;
        });
        while (repeats.count() < REPEATS
                && !frames.shown().piece().isEmpty()
                && frames.shown().stackHeight() <= HIGHEST_STACK) {
            playPiece(board);
        }
        frames.stop();
    }

    private void playPiece(BoardPixels board) throws IOException {
        int locked = frames.shown().locked();
        tapAndRest(KeyEvent.VK_X); // An upright piece has further to slide.
        while (frames.shown().piece().stream().anyMatch(cell -> cell.y() >= board.rows())) {
            tapAndRest(KeyEvent.VK_DOWN);
        }
        // Pieces start towards the two walls in turn, which keeps the stack low.
        int direction = locked % 2 == 0 ? -1 : 1;
        while (roomToMove(board, direction) > 0) {
            move(board, direction, 1);
        }
        for (int slide = 0; slide < SLIDES_PER_PIECE; slide++) {
            direction = -direction;
            move(board, direction, roomToMove(board, direction));
        }
        keyboard.tap(KeyEvent.VK_SPACE);
        awaitFrame("the piece has locked", frame -> frame.locked() > locked);
    }

    /** Holds Left or Right until the pixels show that the piece has moved by so many columns. */
    private void move(BoardPixels board, int direction, int columns) throws IOException {
        Frame before = frames.shown();
        int key = direction < 0 ? KeyEvent.VK_LEFT : KeyEvent.VK_RIGHT;
        int edge = edgeOf(before, direction);
        if (board.shows(before.tile(), edge + direction, before.stackHeight())) {
            throw new IllegalStateException("Something beside the piece has its colour, so its moves cannot be seen");
        }
        long last = keyboard.down(key);
        for (int moves = 1; moves <= columns; moves++) {
            long seen = awaitPiece(board, before, edge + moves * direction, direction);
            // The first move is the press. The second ends the wait of DAS, and each later one has a pace to keep.
            if (moves == 1) {
                presses.addBetween(last, seen);
            } else if (moves > 2) {
                repeats.addBetween(last, seen);
            }
            last = seen;
        }
        keyboard.up(key);
        rest();
    }

    /** Returns when the piece is seen in a column, or beyond it if the frame that had it there was overwritten. */
    private static long awaitPiece(BoardPixels board, Frame before, int column, int direction) {
        return Framebuffer.await("the piece is in column " + column, () -> {
            for (int x = column; x >= 0 && x < board.columns(); x += direction) {
                if (board.shows(before.tile(), x, before.stackHeight())) {
                    return true;
                }
            }
            return false;
        });
    }

    private int roomToMove(BoardPixels board, int direction) {
        int edge = edgeOf(frames.shown(), direction);
        return direction < 0 ? edge : board.columns() - 1 - edge;
    }

    /** Returns the piece's first column in the direction of its move. */
    private static int edgeOf(Frame frame, int direction) {
        IntSummaryStatistics columns = frame.piece().stream().mapToInt(Cell::x).summaryStatistics();
        return direction < 0 ? columns.getMin() : columns.getMax();
    }

    private void tapAndRest(int key) throws IOException {
        keyboard.tap(key);
        rest();
    }

    /** Waits until the screen has caught up, and then a random while, so that keys fall on every part of a step. */
    private void rest() {
        long now = System.nanoTime();
        awaitFrame("a later frame is shown", frame -> frame.paintingSince() > now);
        LockSupport.parkNanos(random.nextInt(16_666_667));
    }

    private void awaitFrame(String what, Predicate<Frame> test) {
        Framebuffer.await(what, () -> test.test(frames.shown()));
    }
}
