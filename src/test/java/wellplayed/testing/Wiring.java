package wellplayed.testing;

import java.nio.file.Path;
import java.util.Optional;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.Launch;
import wellplayed.tetris.ui.TetrisDisplay;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.tetris.ui.shell.Screens;
import wellplayed.theme.Theme;
import wellplayed.widget.Stage;

/** All the screens of the Tetris window, wired as the window wires them, but without a frame. */
public final class Wiring {
    public final Stage stage = new Stage();
    public final TetrisDisplay display = new TetrisDisplay(new TetrisGame());
    public final PlayerBoard board = Launch.boardOf(display);
    public final Session session;
    public final Settings settings;
    public final Screens screens;

    public Wiring(Path home, Tasks tasks) {
        Theme.install();
        settings = new Settings(home, stage::noticeOnce, tasks::write);
        GameStore store = new GameStore(home, stage::noticeOnce);
        session = new Session(display.getGame(), store, settings, tasks);
        screens = new Screens(stage, tasks, settings, store, session, board, command -> {});
        screens.showHome(Optional.empty());
    }

    /** Returns the note of the advice that a display shows, if it shows any. */
    public static Optional<String> adviceOn(TetrisDisplay display) {
        return Launch.boardOf(display).painter().overlays().stream()
                .filter(Suggestion.class::isInstance)
                .map(overlay -> ((Suggestion) overlay).note())
                .findFirst();
    }

    public boolean showsTheGame() {
        return SwingUtilities.isDescendingFrom(display, stage);
    }
}
