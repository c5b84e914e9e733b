package wellplayed.cli;

import java.util.Timer;
import java.util.TimerTask;
import java.util.function.IntFunction;

/** A progress message on standard error that is redrawn once a second. It is shown only on a real terminal. */
final class ProgressLine implements AutoCloseable {
    private static final long PERIOD_MILLIS = 1000;

    private final Timer timer = new Timer("progress", true);
    private final Terminal terminal;
    private int width;
    private boolean closed;

    /** Starts the display. {@code text} is called on another thread, with the elapsed seconds. */
    ProgressLine(Terminal terminal, IntFunction<String> text) {
        this.terminal = terminal;
        if (terminal.interactive()) {
            TimerTask redraw = new TimerTask() {
                private int seconds;

                @Override
                public void run() {
                    show(text.apply(++seconds));
                }
            };
            timer.scheduleAtFixedRate(redraw, PERIOD_MILLIS, PERIOD_MILLIS);
        }
    }

    private synchronized void show(String text) {
        if (!closed && (width > 0 || !text.isEmpty())) {
            terminal.err().verbatim().print("\r" + " ".repeat(width) + "\r" + text);
            terminal.err().flush();
            width = text.length();
        }
    }

    @Override
    public synchronized void close() {
        timer.cancel();
        show("");
        closed = true;
    }
}
