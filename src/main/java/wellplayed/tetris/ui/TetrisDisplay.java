package wellplayed.tetris.ui;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.RepaintManager;
import javax.swing.Timer;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.ui.input.HeldKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.KeyNames;
import wellplayed.tetris.ui.paint.Layout;
import wellplayed.tetris.ui.paint.Scene;
import wellplayed.tetris.ui.screen.ControlsSheet;
import wellplayed.theme.Pen;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/**
 * Shows a {@link TetrisGame} and lets it be played: it turns keys into moves, and owns the timer that makes the brick
 * fall. The game runs while the display is on the screen and not paused.
 */
public class TetrisDisplay extends JPanel {
    /** Well under a step, so that none is played much later than it is due. */
    private static final int TIMER_MILLIS = 4;

    private static final Dimension PREFERRED_SIZE = new Dimension(760, 700);

    private final StepClock clock = new StepClock(System::nanoTime);
    private final HeldKeys heldKeys = new HeldKeys();
    private final KeyController controller = new KeyController();
    private final Scene scene = new Scene();
    private final Consumer<GameEvent> gameListener = this::onGameEvent;
    private final ButtonColumn buttons;
    private final Timer timer;
    private TetrisGame game;
    private KeyMap keyMap = KeyMap.DEFAULT;
    private Consumer<Control> commands = this::obey;

    @SuppressWarnings("this-escape")
    public TetrisDisplay(TetrisGame game) {
        super(null);
        this.game = game;
        game.addListener(gameListener);
        buttons = new ButtonColumn(this, this::tap);
        timer = new Timer(TIMER_MILLIS, new ActionListener() {
            @Override
            public void actionPerformed(ActionEvent event) {
                processMove();
            }
        });
        listenToKeys();
        setPreferredSize(PREFERRED_SIZE);
        Widgets.named(this, Text.get("display.name"));
    }

    private void listenToKeys() {
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        enableInputMethods(false);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                keyMap.controlOf(event).ifPresent(control -> {
                    event.consume();
                    press(KeyNames.codeOf(event), control);
                });
            }

            @Override
            public void keyReleased(KeyEvent event) {
                release(KeyNames.codeOf(event));
            }
        });
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                releaseAllKeys();
            }
        });
    }

    /** Plays each step of 1/60 s that is due. In a step, {@code DOWN} goes to {@code makeMove} when the brick must fall. */
    public void processMove() {
        for (int due = clock.takeDueSteps(); due > 0 && !isPaused(); due--) {
            controller.step(game);
            repaint();
        }
        if (game.isOver() && !scene.effects().isActive()) {
            timer.stop();
        }
    }

    private void press(int key, Control control) {
        if (heldKeys.press(key, control)) {
            act(control);
        }
    }

    private void release(int key) {
        processMove();
        heldKeys.release(key).ifPresent(controller::release);
    }

    private void tap(Control control) {
        act(control);
        controller.release(control);
    }

    /** Answers a control at once: after the steps that were due before it, and without waiting for the next frame. */
    private void act(Control control) {
        if (!control.isMove()) {
            commands.accept(control);
        } else if (!isPaused()) {
            processMove();
            controller.press(control, game, clock.phase());
            paintNow();
        }
    }

    private void releaseAllKeys() {
        heldKeys.clear();
        controller.releaseAll();
    }

    /** What a display does about a command when no window has taken them over. */
    private void obey(Control command) {
        if (command == Control.PAUSE) {
            setPaused(!isPaused());
        } else if (command == Control.NEW_GAME) {
            game.newGame();
            setPaused(false);
        }
    }

    private void onGameEvent(GameEvent event) {
        scene.effects().show(event);
        buttons.update(game);
        if (event == GameEvent.Signal.STARTED) {
            controller.turnTo(game);
            setPaused(isPaused());
        }
    }

    @Override
    public void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Layout layout = scene.drawBackground(pen, pen.sizeOf(this), game);
            scene.drawWell(pen, layout, game);
            scene.drawFallingBrick(pen, layout, game);
            scene.drawPanels(pen, layout, game);
            scene.drawEffects(pen, layout);
        }
    }

    private void paintNow() {
        if (isShowing()) {
            RepaintManager.currentManager(this).markCompletelyClean(this);
            paintImmediately(0, 0, getWidth(), getHeight());
            getToolkit().sync();
        }
    }

    @Override
    public void doLayout() {
        buttons.place(this, game);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        setPaused(isPaused());
    }

    @Override
    public void removeNotify() {
        timer.stop();
        super.removeNotify();
    }

    public TetrisGame getGame() {
        return game;
    }

    /** Shows another game, such as one that has been loaded. */
    public void setGame(TetrisGame newGame) {
        game.removeListener(gameListener);
        game = newGame;
        game.addListener(gameListener);
        onGameEvent(GameEvent.Signal.STARTED);
        revalidate();
    }

    public boolean isPaused() {
        return scene.isHidden();
    }

    /** Stops the clock and hides the bricks, or goes on. */
    public void setPaused(boolean paused) {
        scene.setHidden(paused);
        clock.restart();
        if (paused) {
            timer.stop();
            controller.releaseAll();
        } else if (isDisplayable()) {
            timer.start();
        }
        repaint();
    }

    /** Hands the keys that are no moves, such as pause, to the window. */
    void setCommands(Consumer<Control> commands) {
        this.commands = commands;
    }

    void setKeyMap(KeyMap keyMap) {
        this.keyMap = keyMap;
        scene.setLegend(ControlsSheet.legend(keyMap));
    }
}
