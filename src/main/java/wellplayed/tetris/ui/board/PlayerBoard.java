package wellplayed.tetris.ui.board;

import java.util.function.Consumer;
import javax.swing.JComponent;
import wellplayed.settings.Settings;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;

/**
 * The parts of {@code TetrisDisplay} that the window's features use. Passing this record instead of the display keeps
 * the display's public API small.
 *
 * @param afterStep adds an action that runs after each step of the game
 */
public record PlayerBoard(
        JComponent view,
        GamePainter painter,
        GameKeys keys,
        BoardMouse mouse,
        KeyController controller,
        Consumer<Runnable> afterStep) {
    /** Applies the key bindings, the handling and the board style from the settings. */
    public void apply(Settings settings) {
        KeyMap keyMap = KeyMap.of(settings);
        keys.setKeyMap(keyMap);
        controller.setHandling(Preferences.handling(settings));
        painter.tiles().setStyle(BoardStyle.of(settings));
        painter.setKeys(keyMap);
    }
}
