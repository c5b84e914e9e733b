package wellplayed.tetris.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Drill;
import wellplayed.tetris.play.Practice;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.PracticeSheets;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The tools under the well of a practice game, and what they do. */
final class PracticeRoom {
    private static final int COMMENT_WIDTH = 260;

    private final Desk desk;
    private final TetrisDisplay display;
    private final Session session;
    private final CellPainter painter;
    private final JButton gravity = tool("practice.gravity", this::toggleGravity);
    private final JLabel comment = Widgets.label("", "muted");
    private final JPanel pager = Widgets.line(
            tool("practice.previous", () -> turnPage(-1)), tool("practice.next", () -> turnPage(1)), comment);
    private final JPanel bar;
    private final PerfectClearGuide guide;
    private Practice practice;
    private List<FumenPage> pages = List.of();
    private int page;

    PracticeRoom(Desk desk, TetrisDisplay display, Session session) {
        this.desk = desk;
        this.display = display;
        this.session = session;
        this.practice = new Practice(display.getGame());
        this.painter = new CellPainter(display, code -> practice.edit(code));
        comment.setPreferredSize(new Dimension(UIScale.scale(COMMENT_WIDTH), gravity.getPreferredSize().height));
        JPanel brushes = centredLine(painter, painter.help());
        painter.brushes().forEach(brushes::add);
        brushes.add(tool("practice.perfect", this::perfectClear));
        JPanel tools = centredLine(
                tool("practice.undo", this::undo),
                tool("practice.redo", this::redo),
                tool("practice.retry", this::retry),
                tool("practice.newQueue", this::retryWithNewQueue),
                tool("practice.bricks", this::askForBricks),
                tool("practice.mirror", this::mirror),
                gravity);
        bar = Widgets.padded(Widgets.column(0, tools, brushes, centredLine(pager)), Widgets.GAP / 2);
        display.observe(this::follow);
        guide = new PerfectClearGuide(display);
        follow(GameEvent.Signal.STARTED);
    }

    JComponent bar() {
        return bar;
    }

    boolean isOpen() {
        return display.getGame().getSetup().mode().isPractice();
    }

    void enter(Drill drill) {
        enter(drill.start());
    }

    void enter(TetrisGame game) {
        session.play(Attempt.unranked(game));
    }

    /** Opens the first of a fumen's pages. */
    void enter(List<FumenPage> fumen) {
        show(fumen, 0);
    }

    void turnPage(int by) {
        if (page + by >= 0 && page + by < pages.size()) {
            show(pages, page + by);
        }
    }

    /** Without a quiz, the bricks of this page and the following ones are the queue. */
    private void show(List<FumenPage> fumen, int number) {
        FumenPage shown = fumen.get(number);
        List<Shape> queue = shown.quiz()
                .map(FumenPage.Quiz::queue)
                .orElseGet(() -> fumen.stream()
                        .skip(number)
                        .flatMap(later -> later.brick().stream())
                        .map(FumenPage.Brick::shape)
                        .toList());
        Setup setup = Drill.fresh(RuleSet.MODERN).setup().withWell(shown.well()).withQueue(queue);
        TetrisGame game = new Drill(setup, shown.quiz().flatMap(FumenPage.Quiz::hold)).start();
        if (pages.equals(fumen)
                && display.getGame().getTally().bricks() == 0
                && display.getGame().getTally().keys() == 0) {
            session.swap(game); // Leafing through pages leaves no games in the history.
        } else {
            enter(game);
        }
        pages = fumen;
        page = number;
        String text = shown.quiz().isPresent() ? "" : shown.comment();
        comment.setText(Text.get("practice.page", number + 1, fumen.size(), text));
        pager.setVisible(true);
        display.scene().setTarget(shown.brick().map(FumenPage.Brick::cells).orElse(List.of()));
    }

    void undo() {
        travel(practice::undo);
    }

    void redo() {
        travel(practice::redo);
    }

    void retry() {
        travel(practice::retry);
    }

    void retryWithNewQueue() {
        travel(() -> practice.retryWithNewQueue(ThreadLocalRandom.current().nextInt(Move.MAX_OPERAND)));
    }

    void mirror() {
        travel(() -> practice.edit(Edit.MIRROR));
        display.scene().setTarget(List.of());
    }

    void emptyWell() {
        travel(() -> practice.edit(TetrisGame.EMPTY_WELL));
    }

    void toggleGravity() {
        travel(() -> practice.edit(Edit.gravity(!practice.game().hasGravity())));
    }

    void perfectClear() {
        session.resume();
        guide.advance();
    }

    void stepUp() {
        practice.edit(TetrisGame.UP);
    }

    void switchRules() {
        TetrisGame game = display.getGame();
        enter(Drill.of(game).under(game.getSetup().rules().has(Property.HOLD) ? RuleSet.CLASSIC : RuleSet.MODERN));
    }

    void askForBricks() {
        session.pause();
        desk.stage()
                .open(PracticeSheets.bricks(
                        practice.game(), (queue, hold) -> travel(() -> practice.setBricks(queue, hold))));
    }

    void useCursor() {
        session.resume();
        painter.requestFocusInWindow();
    }

    /** Changes the game, and goes on with whichever game that leaves. */
    private void travel(Runnable change) {
        change.run();
        session.swap(practice.game());
    }

    private void follow(GameEvent event) {
        if (event instanceof GameEvent.Locked) {
            display.scene().setTarget(List.of());
        } else if (event == GameEvent.Signal.STARTED) {
            if (display.getGame() != practice.game() || !isOpen()) {
                practice = new Practice(display.getGame());
                pages = List.of();
                pager.setVisible(false);
                display.scene().setTarget(List.of());
            }
            bar.setVisible(isOpen());
            gravity.setSelected(display.getGame().hasGravity());
        }
    }

    /** The tools never take the focus, and each has its place in the menu too. */
    private static JButton tool(String key, Runnable action) {
        JButton button = Widgets.styled(Widgets.button(Text.get(key), action), "segment");
        button.setFocusable(false);
        return button;
    }

    private static JPanel centredLine(Component... parts) {
        JPanel line = Widgets.clear(new FlowLayout(FlowLayout.CENTER, 2, 0));
        Arrays.stream(parts).forEach(line::add);
        return line;
    }
}
