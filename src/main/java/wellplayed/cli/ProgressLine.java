package wellplayed.cli;

import java.util.TimerTask;
import java.util.function.IntFunction;

/** A line on standard error that shows, once a second, how far a long search has come. Only a terminal gets it. */
final class ProgressLine implements AutoCloseable {
    private static final long PERIOD_MILLIS = 1000;

    private final java.util.Timer timer = new java.util.Timer("progress", true);
    private final Terminal terminal;
    private int width;
    private boolean closed;

    /** Starts to show the text, which is asked for on another thread with the seconds so far. */
    ProgressLine(Terminal terminal, IntFunction<String> text) {
        this.terminal = terminal;
        if (terminal.interactive()) {
            timer.scheduleAtFixedRate(
                    new TimerTask() {
                        private int seconds;

                        @Override
                        public void run() {
                            show(text.apply(++seconds));
                        }
                    },
                    PERIOD_MILLIS,
                    PERIOD_MILLIS);
        }
    }

    private synchronized void show(String text) {
        if (!closed && (width > 0 || !text.isEmpty())) {
            terminal.err().print("\r" + " ".repeat(width) + "\r" + text);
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
