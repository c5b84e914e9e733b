package wellplayed.tetris.ui.board;

import java.util.function.Consumer;
import javax.swing.JComponent;
import wellplayed.settings.Settings;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;

/**
 * The parts of the brief's {@code TetrisDisplay} that the window's features work on. They get this in place of the display, so
 * that its public methods stay few.
 *
 * @param afterStep takes an action to run after each step of the game
 */
public record PlayerBoard(
        JComponent view, GamePainter painter, GameKeys keys, KeyController controller, Consumer<Runnable> afterStep) {
    /** Takes the keys, the handling and the looks from the settings. */
    public void apply(Settings settings) {
        KeyMap keyMap = KeyMap.of(settings);
        keys.setKeyMap(keyMap);
        controller.setHandling(Preferences.handling(settings));
        painter.tiles().setStyle(BoardStyle.of(settings));
        painter.setLegend(keyMap, !settings.get(Preferences.CONTROLS_SEEN));
    }
}
