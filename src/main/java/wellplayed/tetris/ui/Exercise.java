package wellplayed.tetris.ui;

import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.store.Settings;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.theme.Page;
import wellplayed.theme.Paragraph;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** A screen on which one brick at a time is played, with no clock and no gravity, under a line that says what to do. */
final class Exercise {
    private final TetrisDisplay display = new TetrisDisplay(new TetrisGame());
    private final Paragraph words = new Paragraph("", "heading");
    private final JLabel count = Widgets.label("", "muted");
    private final JPanel buttons = Widgets.line();
    private final Map<Control, Runnable> commands = new EnumMap<>(Control.class);
    private final KeyMap keys;
    private final JPanel page;

    /** The listener is told of each brick that locks, with the shifts and turns that it took. The display then stands still. */
    Exercise(String title, Settings settings, ObjLongConsumer<Placement> onLock, Runnable back) {
        keys = KeyMap.of(settings);
        display.apply(settings);
        display.scene().setLegend(rules -> List.of(), false);
        display.stopTime();
        display.setCommands(command -> commands.getOrDefault(command, () -> {}).run());
        commands.put(Control.PAUSE, back);
        display.observe(event -> {
            if (event instanceof GameEvent.Locked lock) {
                display.freeze();
                long pressed = display.getGame().getTally().steeringKeys();
                SwingUtilities.invokeLater(() ->
                        onLock.accept(Placement.of(lock.brick(), lock.clear().spin()), pressed));
            }
        });
        words.setRows(2);
        JPanel content = Widgets.clear(new BorderLayout());
        content.add(display);
        content.add(Widgets.column(Widgets.GAP, words, buttons), BorderLayout.SOUTH);
        page = new JPanel(new BorderLayout()) {
            @Override
            public boolean requestFocusInWindow() {
                return display.requestFocusInWindow();
            }
        };
        page.add(Page.titled(title, count, content, back));
    }

    JComponent screen() {
        return page;
    }

    TetrisDisplay display() {
        return display;
    }

    /** Adds a button that a key of the game also presses. */
    void offer(String textKey, Control key, Runnable action) {
        JButton button = Widgets.button(Text.get("exercise.button", Text.get(textKey), keys.shortLabel(key)), action);
        button.setFocusable(false);
        buttons.add(
                Widgets.named(button, Text.get(textKey)), new GridBagConstraints(), buttons.getComponentCount() - 1);
        commands.put(key, action);
    }

    void begin(TetrisGame game, List<Cell> target) {
        display.setGame(game);
        display.scene().setTarget(target);
        display.setPaused(false);
        display.requestFocusInWindow();
    }

    void say(String text) {
        words.setText(text);
    }

    void setCount(String text) {
        count.setText(text);
    }
}
