package wellplayed.faceup.ui;

import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import wellplayed.faceup.records.Deal;
import wellplayed.frame.Crashes;
import wellplayed.frame.Frames;
import wellplayed.frame.LastSave;
import wellplayed.settings.Settings;
import wellplayed.task.Tasks;
import wellplayed.text.Text;
import wellplayed.theme.Appearance;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Page;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** A window that houses only a {@link FaceUpPanel}. {@code faceup --window} opens it. */
public final class FaceUpWindow extends JFrame {
    private static final Dimension SIZE = new Dimension(920, 740);

    static {
        Theme.install();
    }

    public FaceUpWindow(Path folder, Deal first) {
        super(Text.get("table.title"));
        Stage stage = new Stage();
        Tasks tasks = new Tasks(SwingUtilities::invokeLater, stage::cannotSave);
        Settings settings = new Settings(folder, stage::noticeOnce, tasks::write);
        Appearance.follow(settings);

        FaceUpPanel game = new FaceUpPanel(folder, first, stage, tasks, settings);
        JPanel header = Widgets.spread(Widgets.label(getTitle(), "title"), game.createTools());
        stage.show(new Page(Widgets.headed(Widgets.WIDE_GAP, header, game), () -> game));
        setJMenuBar(createMenus(game));
        Frames.setUp(this, stage, SIZE);
        LastSave.saveAtEnd(this, folder, tasks, game::endHand);
        Crashes.guard(this, stage, folder, () -> {});
    }

    private JMenuBar createMenus(FaceUpPanel game) {
        JMenuBar bar = new JMenuBar();
        bar.add(Keys.menu(
                "menu.game",
                Keys.item("table.new", KeyStroke.getKeyStroke("N"), game::dealAgain),
                Keys.item("table.daily", KeyStroke.getKeyStroke("D"), game::dealDaily),
                Keys.item("table.history", KeyEvent.VK_L, game::showHistory),
                Keys.item("button.close", KeyEvent.VK_W, this::dispose)));
        return bar;
    }
}
