package wellplayed.tetris.ui.exercise;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import wellplayed.settings.Settings;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Cue;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.KeyboardBoard;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.board.Suggestion;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Later;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** A screen for placing bricks without clock or gravity. The task is shown below the board. */
public abstract class ExerciseScreen extends TitledScreen {
    private static final int LEAST_ASIDE_WIDTH = 230;
    private static final int MOST_ASIDE_WIDTH = 320;

    /** Between those limits, the panel beside the board takes this share of the screen's width. */
    private static final double ASIDE_SHARE = 0.34;

    protected final JLabel count = Widgets.label("", "muted");

    private final Paragraph message = new Paragraph("", "heading");
    private final Settings settings;
    private final BoardView view;
    private final KeyboardBoard board;
    private final Suggestion target;
    private final JPanel middle = Widgets.clear(new BorderLayout());
    private final JPanel buttons = Widgets.line();
    private final Map<Control, Runnable> commands = new EnumMap<>(Control.class);
    private final Consumer<GameEvent> gameListener = this::onGameEvent;

    /** What is to follow a brick that has locked. It waits until the game has finished that move. */
    private Optional<Runnable> afterLock = Optional.empty();

    private long keysBefore;

    /** Counts the games that have been shown, so that a delayed action can tell whether its game is still there. */
    private long shown;

    protected ExerciseScreen(String title, Navigator navigator, Settings settings, BoardView view) {
        super(navigator, title);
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
     * Is told of each brick that locks, in the middle of that move. The player plays on, unless this calls {@link #stopThen}.
     *
     * @param keys the number of shifts and rotations that the player used for it
     */
    protected abstract void onLock(Placement placement, Clear clear, long keys);

    /** Returns the figures to show beside the board, in place of a game's score and time. */
    protected abstract List<Stat> stats(TetrisGame game);

    @Override
    public void onShow() {
        board.apply(Profile.solo(settings));
        view.painter().setMoveKeys(keyMap());
    }

    protected final KeyMap keyMap() {
        return KeyMap.of(settings);
    }

    protected final BoardView board() {
        return view;
    }

    @Override
    public final boolean handle(Control control) {
        // A key that follows a drop at once can overtake the judging, which would then meet the wrong task.
        runAfterLock();
        commands.getOrDefault(control, () -> {}).run();
        return commands.containsKey(control);
    }

    @Override
    public Optional<TetrisGame> shownGame() {
        return Optional.of(view.game());
    }

    /** Puts a panel to the right of the board. */
    protected final void addAside(JComponent content) {
        JPanel aside = new JPanel(new BorderLayout()) {
            @Override
            public Dimension getPreferredSize() {
                int share = (int) (middle.getWidth() * ASIDE_SHARE);
                return new Dimension(
                        Math.max(UIScale.scale(LEAST_ASIDE_WIDTH), Math.min(UIScale.scale(MOST_ASIDE_WIDTH), share)),
                        0);
            }
        };
        aside.setOpaque(false);
        aside.add(content);
        middle.add(aside, BorderLayout.EAST);
    }

    /** Adds a button, and binds a game control to the same action. */
    protected final void addButton(String textKey, Control key, Runnable action) {
        String name = Text.get(textKey);
        JButton button = Widgets.button(Text.get("exercise.button", name, keyMap().shortLabel(key)), () -> handle(key));
        button.setFocusable(false);
        buttons.add(Widgets.named(button, name), new GridBagConstraints(), buttons.getComponentCount() - 1);
        commands.put(key, action);
    }

    /** Binds Enter, which goes on in whatever way is the natural one at that moment. */
    protected final void onEnter(Runnable action) {
        Keys.bind(view(), "ENTER", () -> {
            runAfterLock();
            action.run();
        });
    }

    /** Lets the player place the falling brick of a game. */
    protected final void present(TetrisGame game, List<Cell> outline, String task) {
        board.play(prepare(game, task), false);
        outline(outline);
    }

    /** Shows a game that something else plays. {@link #onLock} is told of its bricks too. */
    protected final void demonstrate(Seat seat, String caption) {
        prepare(seat.game(), caption);
        board.watch(seat);
        target.clear();
    }

    @CanIgnoreReturnValue
    private TetrisGame prepare(TetrisGame game, String text) {
        shown++;
        keysBefore = 0;
        view.game().removeListener(gameListener);
        game.addListener(gameListener);
        view.painter().setHidden(false);
        view.painter().setBrickShown(true);
        say(text);
        view.requestFocusInWindow();
        return game;
    }

    protected final void outline(List<Cell> cells) {
        target.show(cells, "");
    }

    /** Stops and hides the board until the next game is shown, and says why. */
    protected final void withdraw(String reason) {
        shown++;
        board.stop();
        view.painter().setHidden(true);
        target.clear();
        say(reason);
    }

    /** Stops the board until the next game is shown. The action runs as soon as the game has finished its move. */
    protected final void stopThen(Runnable action) {
        board.stop();
        view.painter().setBrickShown(false);
        target.clear();
        afterLock = Optional.of(action);
        SwingUtilities.invokeLater(this::runAfterLock);
    }

    /** Runs an action after a pause, unless another game is shown by then or the player has left. */
    protected final void afterPause(int millis, Runnable action) {
        long before = shown;
        Later.run(millis, () -> {
            if (shown == before && navigator.front() == this && navigator.isUncovered()) {
                action.run();
            }
        });
    }

    private void onGameEvent(GameEvent event) {
        long keys = view.game().getTally().steeringKeys() - keysBefore;
        if (event instanceof GameEvent.Locked lock) {
            keysBefore += keys;
            onLock(Placement.of(lock.brick(), lock.clear().spin()), lock.clear(), keys);
        }
    }

    private void runAfterLock() {
        Optional<Runnable> waiting = afterLock;
        afterLock = Optional.empty();
        waiting.ifPresent(Runnable::run);
    }

    /** Shows a message below the board, and repaints the figures, which may have changed with it. */
    protected final void say(String text) {
        Tooltips.setText(Widgets.styled(message, "heading"), text);
        view.repaint();
    }

    /** Does the same in the colour of a miss. */
    protected final void warn(String text) {
        say(text);
        Widgets.styled(message, "heading bad");
    }

    /** Plays the effect and the sound of a success. Call it after {@link #present}, which ends all effects. */
    protected final void celebrate() {
        view.painter().show(Cue.SOLVED, view.game());
    }
}
