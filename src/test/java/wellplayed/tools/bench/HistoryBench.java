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
import wellplayed.testing.Archives;
import wellplayed.testing.User;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.history.GameChart;
import wellplayed.tetris.ui.history.HistoryScreen;
import wellplayed.tetris.ui.history.ProgressScreen;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.HomeScreen;
import wellplayed.theme.Frames;
import wellplayed.tools.Tools;

/** From the call to the painted screen, with all games in one mode. Each screen gets a program of its own. */
public final class HistoryBench implements HistoryScreen.Actions {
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
        Desk desk = user.ask(() -> new Desk(folder));
        HomeScreen home = user.ask(() -> new HomeScreen(desk, () -> {}));
        user.open(() -> window(desk, home));
        Runnable open = switch (args[1]) {
            case "history" -> () -> HistoryScreen.open(desk, new HistoryBench(), () -> {});
            case "progress" -> () -> ProgressScreen.open(desk, () -> {});
            default -> () -> GameChart.open(desk, game);
        };
        user.idle(2000);
        Samples.say("%s, %s, first open: %.0f ms", args[1], args[2], millisToPaint(user, desk, open));
        Samples later = new Samples();
        for (int run = 0; run < 10; run++) {
            user.ask(() -> {
                home.show(false);
                return true;
            });
            user.idle(150);
            later.add(millisToPaint(user, desk, open));
        }
        later.print(args[1] + ", " + args[2] + ", later opens", "ms");
        System.exit(0);
    }

    private static JFrame window(Desk desk, HomeScreen home) {
        for (Mode mode : Mode.ranked()) {
            home.addTile(
                    "mode." + mode.id(),
                    () -> {},
                    keeper -> keeper.archive().bestOf(mode).map(best -> best.name()));
        }
        home.addButton("menu.settings", () -> {});
        home.show(false);
        home.refreshBests();
        JFrame frame = new JFrame();
        Frames.dress(frame, desk.stage(), new Dimension(880, 780));
        return frame;
    }

    private static double millisToPaint(User user, Desk desk, Runnable open) {
        Predicate<Component> filled = part -> part instanceof JTable table
                ? table.getRowCount() > 0
                : part.getClass().getSimpleName().equals("ChartView");
        long start = System.nanoTime();
        user.ask(() -> {
            open.run();
            return true;
        });
        while (!user.ask(() -> holds(desk.stage(), filled))) {
            user.idle(2);
        }
        return user.ask(() -> {
            RepaintManager painter = RepaintManager.currentManager(desk.stage());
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

    @Override
    public void watch(SavedGame game) {}

    @Override
    public void review(Attempt game) {}

    @Override
    public void goOn(Attempt game) {}
}
