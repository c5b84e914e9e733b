package wellplayed.tetris.ui.practice;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.FlowLayout;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import wellplayed.settings.Settings;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.play.UndoHistory;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.SavedPositions;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.play.PlayScreen;
import wellplayed.widget.Keys;
import wellplayed.widget.Widgets;

/** The tools of a practice game: a toolbar below the well, and a menu that offers them to keyboard users. */
public final class PracticeTools implements PlayScreen.Extension {
    private final Navigator navigator;
    private final Session session;
    private final PracticeSheets sheets;
    private final CellPainter cells;
    private final FumenPager pager;
    private final PerfectClearGuide guide;
    private final JButton gravity = button("practice.gravity", this::toggleGravity);
    private final GarbageTimer garbage;
    private final JPanel bar;
    private UndoHistory history = new UndoHistory();
    private String attemptId = "";

    /** The pattern from the queue box, from which a new queue is drawn. Without one, new queues are plain bags. */
    private Optional<QueuePattern> pattern = Optional.empty();

    public PracticeTools(
            Navigator navigator, Session session, Settings settings, SavedPositions positions, PlayerBoard board) {
        this.navigator = navigator;
        this.session = session;
        sheets = new PracticeSheets(navigator, positions);
        cells = new CellPainter(session, board);
        pager = new FumenPager(session, settings, board.painter());
        guide = new PerfectClearGuide(session, board.painter());
        garbage = new GarbageTimer(navigator.stage(), session);
        board.afterStep().accept(garbage::step);
        JPanel brushes = cells.toolbar();
        brushes.add(button("practice.perfect", guide::advance));
        JPanel tools = centredLine(
                button("practice.undo", this::undo),
                button("practice.redo", this::redo),
                button("practice.retry", this::retry),
                button("practice.newQueue", this::retryWithNewQueue),
                button("practice.bricks", this::askForBricks),
                button("practice.mirror", () -> edit(List.of(Edit.MIRROR))),
                gravity,
                garbage.button());
        bar = Widgets.padded(Widgets.column(0, tools, brushes, centredLine(pager.view())), Widgets.GAP / 2);
        bar.setVisible(false);
        session.addListener(this::follow);
    }

    /**
     * Creates the menu.
     *
     * @param practiseShown starts a practice game from the position on the screen
     * @param afterAsking runs an action that leaves the screen in front, once the player has agreed to lose what it holds
     */
    public JMenu createMenu(Runnable practiseShown, Consumer<Runnable> afterAsking) {
        JMenu menu = Keys.menu(
                "mode.practice",
                Keys.item("practice.fromHere", KeyEvent.VK_P, () -> afterAsking.accept(practiseShown)),
                Keys.item("practice.positions", KeyEvent.VK_B, () -> choosePosition(afterAsking)));
        addTool(menu, "practice.keep", Keys.shortcut(KeyEvent.VK_D), () -> sheets.savePosition(session.game()));
        menu.addSeparator();
        addTool(menu, "practice.undo", Keys.shortcut(KeyEvent.VK_Z), this::undo);
        // Redo is Shift+Command+Z on macOS and Ctrl+Y elsewhere. Both shortcuts work on every platform.
        int shifted = Keys.shortcut(KeyEvent.VK_Z).getModifiers() | InputEvent.SHIFT_DOWN_MASK;
        JMenuItem redo = addTool(menu, "practice.redo", KeyStroke.getKeyStroke(KeyEvent.VK_Z, shifted), this::redo);
        bar.registerKeyboardAction(
                event -> redo.doClick(0), Keys.shortcut(KeyEvent.VK_Y), JComponent.WHEN_IN_FOCUSED_WINDOW);
        addTool(menu, "practice.retry", Keys.shortcut(KeyEvent.VK_R), this::retry);
        addTool(menu, "practice.newQueue", Keys.shortcut(KeyEvent.VK_K), this::retryWithNewQueue);
        addTool(menu, "practice.bricks", Keys.shortcut(KeyEvent.VK_U), this::askForBricks);
        addTool(menu, "practice.cursor", Keys.shortcut(KeyEvent.VK_E), cells::useCursor);
        addTool(menu, "practice.mirror", Keys.shortcut(KeyEvent.VK_I), () -> edit(List.of(Edit.MIRROR)));
        addTool(menu, "practice.gravity", Keys.shortcut(KeyEvent.VK_T), this::toggleGravity);
        addTool(menu, "practice.garbage", null, () -> garbage.ask(navigator.stage()));
        addTool(menu, "practice.perfect", Keys.shortcut(KeyEvent.VK_W), guide::advance);
        addTool(menu, "control.up", null, () -> session.game().makeMove(TetrisGame.UP));
        addTool(menu, "practice.empty", null, () -> edit(List.of(TetrisGame.EMPTY_WELL)));
        menu.addSeparator();
        for (RuleSet rules : Mode.PRACTICE.rules()) {
            addTool(menu, "practice.rules." + rules.name(), null, () -> switchTo(rules));
        }
        menu.addSeparator();
        addTool(menu, "practice.previous", KeyStroke.getKeyStroke("PAGE_UP"), () -> pager.turn(-1));
        addTool(menu, "practice.next", KeyStroke.getKeyStroke("PAGE_DOWN"), () -> pager.turn(1));
        return menu;
    }

    /** Adds an item that works only while a practice game is in front. */
    @CanIgnoreReturnValue
    private JMenuItem addTool(JMenu menu, String key, @Nullable KeyStroke accelerator, Runnable action) {
        JMenuItem item = menu.add(Keys.item(key, accelerator, () -> {
            if (navigator.isUncovered()) {
                action.run();
            }
        }));
        item.setEnabled(false);
        bar.addHierarchyListener(event -> item.setEnabled(bar.isShowing()));
        return item;
    }

    /** Starts a practice game on the first of a fumen's pages. */
    public void openFumen(List<FumenPage> pages) {
        pager.show(pages, 0);
    }

    @Override
    public void addTo(JPanel screen) {
        screen.add(bar, BorderLayout.SOUTH);
    }

    @Override
    public boolean handle(Control control) {
        if (bar.isVisible() && control == Control.RESTART) {
            retry();
            return true;
        } else if (bar.isVisible() && control == Control.UP) {
            session.game().makeMove(TetrisGame.UP);
            return true;
        }
        return false;
    }

    private void follow(GameEvent event) {
        if (event == GameEvent.Signal.STARTED) {
            if (!session.attempt().id().equals(attemptId)) {
                attemptId = session.attempt().id();
                history = new UndoHistory();
                pattern = Optional.empty();
                garbage.setRunning(false);
                pager.close();
                startWithoutGravity(session.game());
            }
            bar.setVisible(session.game().getSetup().mode().isPractice());
            gravity.setSelected(session.game().hasGravity());
            cells.update();
        }
    }

    /** Practice starts without gravity, also when it was set up elsewhere, as on the command line. */
    private static void startWithoutGravity(TetrisGame game) {
        if (game.getSetup().mode().isPractice() && game.getLog().size() == 0) {
            game.makeMove(Edit.gravity(false));
        }
    }

    private void undo() {
        session.swap(history.undo(session.game()));
    }

    private void redo() {
        session.swap(history.redo(session.game()));
    }

    private void retry() {
        session.swap(history.retry(session.game()));
    }

    private void retryWithNewQueue() {
        if (pattern.isPresent()) {
            retry();
            setBricks(pattern, session.game().getHeld());
            return;
        }
        session.swap(history.retryWithNewQueue(
                session.game(), ThreadLocalRandom.current().nextInt(Move.MAX_OPERAND)));
    }

    private void toggleGravity() {
        edit(List.of(Edit.gravity(!session.game().hasGravity())));
    }

    private void edit(List<Integer> moves) {
        moves.forEach(session.game()::makeMove);
        session.swap(session.game());
    }

    private void askForBricks() {
        sheets.askForBricks(session.game(), this::setBricks);
    }

    /** Sets the hold and, if there is a pattern, draws the queue from it. */
    private void setBricks(Optional<QueuePattern> queues, Optional<Shape> hold) {
        queues.ifPresent(given -> pattern = Optional.of(given).filter(QueuePattern::isRandom));
        List<Shape> queue =
                queues.map(given -> given.random(ThreadLocalRandom.current())).orElse(List.of());
        edit(UndoHistory.settingBricks(queue, hold));
    }

    private void choosePosition(Consumer<Runnable> afterAsking) {
        session.interrupt();
        sheets.choose(game -> afterAsking.accept(() -> session.play(Attempt.unranked(game))));
    }

    private void switchTo(RuleSet rules) {
        if (!rules.equals(session.game().getSetup().rules())) {
            session.practise(PracticePosition.of(session.game()).under(rules));
        }
        navigator.stage().notice(Stat.rules(rules));
    }

    /** Returns a toolbar button. It never takes the focus, so the game's keys keep working after a click. */
    static JButton button(String key, Runnable action) {
        JButton button = Widgets.tool(key, action);
        button.setFocusable(false);
        return button;
    }

    static JPanel centredLine(Component... parts) {
        JPanel line = Widgets.clear(new FlowLayout(FlowLayout.CENTER, 2, 0));
        Arrays.stream(parts).forEach(line::add);
        return line;
    }
}
