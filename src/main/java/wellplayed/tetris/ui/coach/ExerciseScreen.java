package wellplayed.tetris.ui.coach;

import java.awt.BorderLayout;
import java.awt.GridBagConstraints;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.KeyboardBoard;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** A screen for placing one brick at a time, without clock or gravity. The task is shown below the board. */
abstract class ExerciseScreen extends TitledScreen {
    final JLabel count = Widgets.label("", "muted");

    private final Paragraph message = new Paragraph("", "heading");
    private final Settings settings;
    private final BoardView view;
    private final KeyboardBoard board;
    private final Suggestion target;
    private final JPanel middle = Widgets.clear(new BorderLayout());
    private final JPanel buttons = Widgets.line();
    private final Map<Control, Runnable> commands = new EnumMap<>(Control.class);
    private final Consumer<GameEvent> gameListener = this::onGameEvent;

    /** The judging of a brick that has locked. It waits until the game has finished that move. */
    private Optional<Runnable> judging = Optional.empty();

    ExerciseScreen(String titleKey, Navigator navigator, Settings settings, BoardView view) {
        super(navigator, Text.get(titleKey));
        this.settings = settings;
        this.view = view;
        board = new KeyboardBoard(view, navigator::handle);
        target = new Suggestion(view.painter());
        view.painter().setHidden(true);
        view.painter().setStats(this::stats);
        commands.put(Control.PAUSE, navigator::back);
        message.setRows(2);
        middle.add(view);
        setContent(Widgets.footed(Widgets.GAP, middle, Widgets.column(Widgets.GAP, message, buttons)));
        setTools(count);
        setFirstFocus(view);
    }

    /**
     * Grades the brick that has just locked. The board is stopped until the next call of {@link #present}.
     *
     * @param keysPressed the number of shifts and rotations that the player used
     */
    abstract void judge(Placement placement, long keysPressed);

    /** Returns the figures to show beside the board, in place of a game's score and time. */
    abstract List<Stat> stats(TetrisGame game);

    @Override
    public void onShow() {
        board.apply(settings);
        view.painter().setMoveKeys(KeyMap.of(settings));
    }

    @Override
    public final boolean handle(Control control) {
        // A key that follows a drop at once can overtake the judging, which would then meet the wrong task.
        judgeLockedBrick();
        commands.getOrDefault(control, () -> {}).run();
        return commands.containsKey(control);
    }

    @Override
    public Optional<TetrisGame> shownGame() {
        return Optional.of(view.game());
    }

    /** Puts a panel to the right of the board, at its preferred width. */
    final void addAside(JPanel panel) {
        middle.add(panel, BorderLayout.EAST);
    }

    /** Adds a button, and binds a game control to the same action. */
    final void addButton(String textKey, Control key, Runnable action) {
        String name = Text.get(textKey);
        String keyName = KeyMap.of(settings).shortLabel(key);
        JButton button = Widgets.button(Text.get("exercise.button", name, keyName), () -> handle(key));
        button.setFocusable(false);
        buttons.add(Widgets.named(button, name), new GridBagConstraints(), buttons.getComponentCount() - 1);
        commands.put(key, action);
    }

    /** Lets the player place the falling brick of a game. */
    final void present(TetrisGame game, List<Cell> outline, String task) {
        view.game().removeListener(gameListener);
        game.addListener(gameListener);
        view.painter().setHidden(false);
        view.painter().setBrickShown(true);
        board.play(game, false);
        target.show(outline, "");
        say(task);
        view.requestFocusInWindow();
    }

    /** Stops and hides the board until the next call of {@link #present}, and says why. */
    final void withdraw(String reason) {
        board.stop();
        view.painter().setHidden(true);
        target.clear();
        say(reason);
    }

    private void onGameEvent(GameEvent event) {
        if (event instanceof GameEvent.Locked lock) {
            board.stop();
            view.painter().setBrickShown(false);
            Placement placement = Placement.of(lock.brick(), lock.clear().spin());
            long keysPressed = view.game().getTally().steeringKeys();
            judging = Optional.of(() -> judge(placement, keysPressed));
            SwingUtilities.invokeLater(this::judgeLockedBrick);
        }
    }

    private void judgeLockedBrick() {
        Optional<Runnable> waiting = judging;
        judging = Optional.empty();
        waiting.ifPresent(Runnable::run);
    }

    /** Shows a message below the board, and repaints the figures, which may have changed with it. */
    final void say(String text) {
        Tooltips.setText(message, text);
        view.repaint();
    }

    /** Plays the effect and the sound of a success. Call it after {@link #present}, which ends all effects. */
    final void celebrate() {
        view.painter().show(Cue.SOLVED, view.game());
    }
}
