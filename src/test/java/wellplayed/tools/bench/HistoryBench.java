package wellplayed.tools.bench;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JFrame;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import wellplayed.frame.Frames;
import wellplayed.task.Tasks;
import wellplayed.testing.Archives;
import wellplayed.testing.User;
import wellplayed.testing.Wiring;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.theme.Palette;
import wellplayed.tools.Tools;

/**
 * Times a screen from the call that opens it until the X server has drawn it, with all games in one mode. Each first
 * opening is timed in a new process. The clock stops only when the screen's pixels show the table's rows or every
 * chart's series. The benchmark fails if they never do, or if Java cannot use the launcher's class archive.
 */
public final class HistoryBench {
    private static final int PROCESSES = 5;
    private static final int LATER_OPENINGS = 4;

    private HistoryBench() {}

    static void run() throws Exception {
        List<String> options = new ArrayList<>(Tools.asLaunched());
        options.add("-Xshare:on");
        for (int games : List.of(10_000, 100_000)) {
            Path folder = Tools.scratch();
            Archives.fill(folder, games);
            for (String screen : List.of("history", "progress", "game chart")) {
                Samples first = new Samples();
                Samples later = new Samples();
                Path times = folder.resolve("times.txt");
                for (int run = 0; run < PROCESSES; run++) {
                    Tools.onScreen(1280, 900, options, HistoryBench.class, folder.toString(), screen, times.toString());
                    List<Double> millis = Files.readAllLines(times).stream()
                            .map(Double::valueOf)
                            .toList();
                    first.add(millis.get(0));
                    millis.stream().skip(1).forEach(later::add);
                }
                first.print(screen + ", " + games + " games, first opening", "ms");
                later.print(screen + ", " + games + " games, later openings", "ms");
            }
        }
    }

    /** Takes the data folder, the screen's name, and the file that gets the milliseconds of each opening. */
    public static void main(String[] args) {
        try {
            Files.write(Path.of(args[2]), timeOpenings(Path.of(args[0]), args[1]));
            System.exit(0);
        } catch (Exception | AssertionError failure) {
            failure.printStackTrace();
            System.exit(1); // The open window would keep the process alive.
        }
    }

    private static List<String> timeOpenings(Path folder, String screen) throws Exception {
        SavedGame game = new GameArchive(folder, System.err::println).saved(1);
        User user = new User();
        Wiring window = user.ask(() -> new Wiring(folder, new Tasks(SwingUtilities::invokeLater, System.err::println)));
        user.open(() -> {
            JFrame frame = new JFrame();
            Frames.setUp(frame, window.stage, new Dimension(880, 780));
            window.screens.attachTo(frame);
            return frame;
        });
        Runnable open = switch (screen) {
            case "history" -> window.screens::showHistory;
            case "progress" -> window.screens::showProgress;
            default -> () -> window.screens.chart(game);
        };
        user.idle(2000);
        List<String> millis = new ArrayList<>();
        for (int run = 0; run <= LATER_OPENINGS; run++) {
            millis.add(String.valueOf(millisToPaint(user, window, open)));
            SwingUtilities.invokeAndWait(window.screens::showHome);
            user.idle(150);
        }
        return millis;
    }

    private static double millisToPaint(User user, Wiring window, Runnable open) throws Exception {
        if (user.ask(() -> !dataViews(window.stage).isEmpty())) {
            throw new AssertionError("The screen is open before the clock starts");
        }
        PaintWatcher watcher = new PaintWatcher(user, window.stage);
        Toolkit.getDefaultToolkit().getSystemEventQueue().push(watcher);
        long start = System.nanoTime();
        SwingUtilities.invokeLater(open);
        return (watcher.paintedAt.get(10, TimeUnit.SECONDS) - start) / 1e6;
    }

    /** Tells whether a table shows text, or a chart its series. The top quarter, with the legend, is left out. */
    private static boolean isPainted(Component view, BufferedImage window) {
        Component shown = view instanceof JTable ? view.getParent() : view;
        int width = shown.getWidth();
        int top = shown.getHeight() / 4;
        Point corner = SwingUtilities.convertPoint(shown, 0, top, null);
        int[] area = window.getRGB(corner.x, corner.y, width, shown.getHeight() - top, null, 0, width);
        List<Integer> inks = view instanceof JTable
                ? List.of(Palette.DARK.text().getRGB())
                : List.of(Palette.DARK.accent().getRGB(), Palette.DARK.good().getRGB());
        return Arrays.stream(area).filter(inks::contains).count() >= 50;
    }

    /** Returns the charts, and the tables that have rows. */
    private static List<Component> dataViews(Component root) {
        List<Component> views = new ArrayList<>();
        if (root instanceof JTable table
                ? table.getRowCount() > 0
                : root.getClass().getName().endsWith(".ChartView")) {
            views.add(root);
        } else if (root instanceof Container container) {
            for (Component part : container.getComponents()) {
                views.addAll(dataViews(part));
            }
        }
        return views;
    }

    /** Looks after each of Swing's events whether the data is on the screen. Nothing is painted while it looks. */
    private static final class PaintWatcher extends EventQueue {
        final CompletableFuture<Long> paintedAt = new CompletableFuture<>();
        private final User user;
        private final Component root;

        PaintWatcher(User user, Component root) {
            this.user = user;
            this.root = root;
        }

        @Override
        protected void dispatchEvent(AWTEvent event) {
            super.dispatchEvent(event);
            List<Component> views = dataViews(root);
            if (!paintedAt.isDone() && !views.isEmpty() && views.get(0).isValid()) {
                Toolkit.getDefaultToolkit().sync();
                long now = System.nanoTime();
                BufferedImage pixels = user.look();
                if (views.stream().allMatch(view -> isPainted(view, pixels))) {
                    pop();
                    paintedAt.complete(now);
                }
            }
        }
    }
}
