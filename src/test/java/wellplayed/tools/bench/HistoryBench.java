package wellplayed.tools.bench;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Toolkit;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.swing.JFrame;
import javax.swing.JTable;
import javax.swing.RepaintManager;
import javax.swing.SwingUtilities;
import wellplayed.frame.Frames;
import wellplayed.task.Tasks;
import wellplayed.testing.Archives;
import wellplayed.testing.User;
import wellplayed.testing.Wiring;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tools.Tools;

/** From the call to the painted screen, with all games in one mode. Each screen gets a program of its own. */
public final class HistoryBench {
    private HistoryBench() {}

    static void run() throws Exception {
        for (int games : List.of(10_000, 100_000)) {
            Path folder = Tools.scratch();
            Archives.fill(folder, games);
            for (String screen : List.of("history", "progress", "game chart")) {
                Tools.onScreen(
                        1280, 900, Tools.asLaunched(), HistoryBench.class, folder.toString(), screen, games + " games");
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Path folder = Path.of(args[0]);
        SavedGame game = new GameArchive(folder, System.err::println).saved(1);
        User user = new User();
        Wiring window = user.ask(() -> new Wiring(folder, new Tasks(SwingUtilities::invokeLater, System.err::println)));
        user.open(() -> {
            JFrame frame = new JFrame();
            Frames.setUp(frame, window.stage, new Dimension(880, 780));
            window.screens.attachTo(frame);
            return frame;
        });
        Runnable open = switch (args[1]) {
            case "history" -> window.screens::showHistory;
            case "progress" -> window.screens::showProgress;
            default -> () -> window.screens.chart(game);
        };
        user.idle(2000);
        Samples.say("%s, %s, first open: %.0f ms", args[1], args[2], millisToPaint(user, window, open));
        Samples later = new Samples();
        for (int run = 0; run < 10; run++) {
            user.ask(() -> {
                window.screens.showHome();
                return true;
            });
            user.idle(150);
            later.add(millisToPaint(user, window, open));
        }
        later.print(args[1] + ", " + args[2] + ", later opens", "ms");
        System.exit(0);
    }

    private static double millisToPaint(User user, Wiring window, Runnable open) {
        Predicate<Component> filled = part -> part instanceof JTable table
                ? table.getRowCount() > 0
                : part.getClass().getSimpleName().equals("ChartView");
        long start = System.nanoTime();
        user.ask(() -> {
            open.run();
            return true;
        });
        while (!user.ask(() -> holds(window.stage, filled))) {
            user.idle(2);
        }
        return user.ask(() -> {
            RepaintManager painter = RepaintManager.currentManager(window.stage);
            painter.validateInvalidComponents();
            painter.paintDirtyRegions();
            Toolkit.getDefaultToolkit().sync();
            return (System.nanoTime() - start) / 1e6;
        });
    }

    private static boolean holds(Component root, Predicate<Component> test) {
        return test.test(root)
                || (root instanceof Container container
                        && Stream.of(container.getComponents()).anyMatch(part -> holds(part, test)));
    }
}
