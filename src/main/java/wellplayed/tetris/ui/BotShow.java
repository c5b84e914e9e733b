package wellplayed.tetris.ui;

import java.awt.BorderLayout;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.store.Settings;
import wellplayed.store.Threads;
import wellplayed.tetris.bot.Pilot;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.theme.Page;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The screen on which the bot plays, in a mode and at a pace that the watcher chooses. Its games are not kept. */
final class BotShow {
    /** The steps from key to key. */
    private static final List<Integer> PACES = List.of(20, 8, 3, 0);

    /** Few enough for the fastest pace to look it. */
    private static final int NODES = 20_000;

    private final Settings settings;
    private final TetrisDisplay display;
    private final Strategy bot = Strategy.builtIn(NODES);
    private final ExecutorService thread = Threads.one("bot");
    private final JButton pause = Widgets.button(Text.get("replay.pause"), this::togglePause);
    private Mode mode = Mode.ENDLESS;
    private int pace = PACES.get(1);
    private Pilot pilot = newPilot();

    BotShow(Settings settings) {
        this.settings = settings;
        display = new TetrisDisplay(new TetrisGame());
        display.apply(settings);
        display.scene().setLegend(rules -> List.of(), false);
        start();
    }

    TetrisDisplay display() {
        return display;
    }

    JComponent screen(Runnable back) {
        JComponent modes =
                Widgets.choice(Text.get("history.mode"), Mode.ranked(), mode, each -> Text.of("mode", each), chosen -> {
                    mode = chosen;
                    start();
                });
        JPanel paces = Widgets.segments(PACES, pace, steps -> Text.get("bot.pace." + PACES.indexOf(steps)), steps -> {
            pace = steps;
            pilot.setStepsPerKey(steps);
        });
        JPanel content = Widgets.clear(new BorderLayout());
        content.add(display);
        content.add(
                Widgets.spread(Widgets.line(pause, Widgets.button(Text.get("menu.new"), this::start)), paces),
                BorderLayout.SOUTH);
        return Page.titled(Text.get("bot.watch"), modes, content, back);
    }

    private void start() {
        pilot = newPilot();
        display.setDriver(pilot);
        display.setGame(new TetrisGame(Preferences.newSetup(settings, mode)));
        display.setPaused(false);
        pause.setText(Text.get("replay.pause"));
    }

    private Pilot newPilot() {
        return new Pilot(situation -> CompletableFuture.supplyAsync(() -> bot.choose(situation), thread), pace);
    }

    private void togglePause() {
        if (display.isPaused()) {
            display.setPaused(false);
        } else {
            display.freeze();
        }
        pause.setText(Text.get(display.isPaused() ? "replay.play" : "replay.pause"));
    }
}
