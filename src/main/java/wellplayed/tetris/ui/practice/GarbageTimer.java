package wellplayed.tetris.ui.practice;

import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SpinnerNumberModel;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** Sends a practice game some rows of garbage every few seconds, as a rival would. */
final class GarbageTimer {
    private static final int USUAL_ROWS = 2;
    private static final int USUAL_SECONDS = 5;
    private static final int MOST_SECONDS = 60;

    /** No more is sent while this many rows wait, so that a player who stops to think is not buried for it. */
    private static final int MOST_WAITING = Setup.ROWS;

    private final Session session;
    private final JButton button;
    private int rows = USUAL_ROWS;
    private int seconds = USUAL_SECONDS;
    private int steps;

    GarbageTimer(Stage stage, Session session) {
        this.session = session;
        button = PracticeTools.button("practice.garbage", () -> ask(stage));
    }

    /** Returns the toolbar's button, which is selected while the timer runs. */
    JButton button() {
        return button;
    }

    void ask(Stage stage) {
        Sheet sheet = new Sheet(Text.get("practice.garbage.title"));
        SpinnerNumberModel newRows = new SpinnerNumberModel(rows, 1, Rivalry.MAX_ROWS_PER_LOCK, 1);
        SpinnerNumberModel newSeconds = new SpinnerNumberModel(seconds, 1, MOST_SECONDS, 1);
        newRows.addChangeListener(event -> rows = newRows.getNumber().intValue());
        newSeconds.addChangeListener(event -> seconds = newSeconds.getNumber().intValue());
        JPanel form = Widgets.line(
                Widgets.spinner(Text.get("practice.garbage.rows"), newRows, "0"),
                Widgets.label(Text.get("practice.garbage.every"), ""),
                Widgets.spinner(Text.get("practice.garbage.seconds"), newSeconds, "0"),
                Widgets.label(Text.get("practice.garbage.seconds"), ""));
        Consumer<Boolean> choose = on -> {
            setRunning(on);
            sheet.close();
            session.goOn();
        };
        stage.open(sheet.asQuestion()
                .with(form)
                .with(new Paragraph(Text.get("practice.garbage.help"), "muted"))
                .primary(Text.get("practice.garbage.start"), () -> choose.accept(true))
                .button(Text.get("practice.garbage.stop"), () -> choose.accept(false)));
    }

    void setRunning(boolean on) {
        button.setSelected(on);
        steps = 0;
    }

    /** Is called after each step of the player's game. */
    void step() {
        TetrisGame game = session.game();
        if (button.isSelected() && ++steps >= seconds * Gravity.STEPS_PER_SECOND) {
            steps = 0;
            if (game.getWaitingGarbage() < MOST_WAITING) {
                game.makeMove(Edit.timedGarbage(rows));
            }
        }
    }
}
