package wellplayed.tetris.ui;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JMenuBar;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JRootPane;
import wellplayed.store.DataFolder;
import wellplayed.store.Workshop;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.theme.Keys;
import wellplayed.theme.Logo;
import wellplayed.theme.Sheet;
import wellplayed.theme.Theme;
import wellplayed.theme.Widgets;

/**
 * How a window opens. Internal.
 *
 * @param game the game to open on, in place of the home screen
 */
public record Launch(Path dataFolder, Optional<Attempt> game, Optional<FaceUp> faceUp) {
    /** Returns the usual start, on the player's own data. */
    public static Launch usual() {
        return new Launch(DataFolder.locate(), Optional.empty(), Optional.empty());
    }

    /** Makes the screens of this start, without a window, for the launcher's rehearsal to paint. */
    public JComponent rehearse() {
        Theme.install();
        Desk desk = new Desk(dataFolder);
        TetrisDisplay display = new TetrisDisplay(new TetrisGame());
        JComponent tools = new Screens(desk, display, this).practice().bar();
        display.apply(desk.settings());
        new JRootPane().setJMenuBar(new JMenuBar());
        Keys.menu("menu.game", Keys.item("menu.new", null, () -> {}), new JRadioButtonMenuItem())
                .addSeparator();
        Logo.icons();
        return Widgets.row(0, desk.stage(), display, tools, Sheet.message("", ""));
    }

    /** The other game, which this window offers without knowing it. */
    public interface FaceUp {
        /** Opens the card table on this window's settings. */
        void open(Workshop workshop);

        /** Returns the player's best score. This may wait for the disk. */
        Optional<Integer> best(Workshop workshop) throws IOException;
    }
}
