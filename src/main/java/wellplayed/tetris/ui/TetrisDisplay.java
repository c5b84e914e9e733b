package wellplayed.tetris.ui;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.RepaintManager;
import javax.swing.Timer;
import wellplayed.store.Settings;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.PadKeys;
import wellplayed.tetris.ui.paint.Layout;
import wellplayed.tetris.ui.paint.Scene;
import wellplayed.tetris.ui.screen.ControlsSheet;
import wellplayed.tetris.ui.screen.Preferences;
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
    private final KeyController controller = new KeyController();
    private final GameKeys keys = new GameKeys(this::press, this::release);
    private final Scene scene = new Scene();
    private final Consumer<GameEvent> gameListener = this::onGameEvent;
    private final List<Consumer<GameEvent>> observers = new ArrayList<>();
    private final ButtonColumn buttons;
    private final Timer timer;
    private TetrisGame game;
    private Consumer<TetrisGame> stepper = controller::step;
    private boolean paused;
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
        addKeyListener(keys);
        addFocusListener(keys);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        enableInputMethods(false);
        PadKeys.setRaw(this, true);
    }

    /** Plays each step of 1/60 s that is due. In a step, {@code DOWN} goes to {@code makeMove} when the brick must fall. */
    public void processMove() {
        for (int due = clock.takeDueSteps(); due > 0 && !isPaused(); due--) {
            stepper.accept(game);
            repaint();
        }
        if (game.isOver() && !scene.effects().isActive()) {
            timer.stop();
        }
    }

    /** Answers a control at once: after the steps that were due before it, and without waiting for the next frame. */
    private void press(Control control) {
        if (!control.isMove()) {
            commands.accept(control);
        } else if (!isPaused()) {
            processMove();
            controller.press(control, game, clock.phase());
            paintNow();
        }
    }

    private void release(Control control) {
        processMove();
        controller.release(control);
    }

    private void tap(Control control) {
        press(control);
        release(control);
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
        scene.effects().show(event, game.getSetup().rules());
        buttons.update(game);
        if (event == GameEvent.Signal.STARTED) {
            controller.turnTo(game);
            resetClock();
        }
        observers.forEach(observer -> observer.accept(event));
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
        buttons.place(this, scene, game);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        resetClock();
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
        return paused;
    }

    /** Stops the clock and hides the bricks, or goes on. */
    public void setPaused(boolean paused) {
        this.paused = paused;
        scene.setHidden(paused);
        resetClock();
    }

    /** Stops the clock, and leaves the bricks in view. */
    void freeze() {
        setPaused(true);
        scene.setHidden(false);
    }

    private void resetClock() {
        clock.restart();
        if (paused) {
            timer.stop();
            controller.releaseAll();
        } else if (isDisplayable()) {
            timer.start();
        }
        repaint();
    }

    /** Lets something other than the player's keys, such as a replay, play the steps. */
    void setDriver(Controller driver) {
        stepper = driver::step;
        setFocusable(false);
        removeButtons();
    }

    /** Lets the keys work while no time passes, so that nothing falls or runs out. */
    void stopTime() {
        stepper = controller::act;
        removeButtons();
    }

    /** Does something after each step in which the game's time has passed. */
    void afterEachStep(Runnable action) {
        stepper = shown -> {
            long before = shown.getTally().steps();
            controller.step(shown);
            if (shown.getTally().steps() > before) {
                action.run();
            }
        };
    }

    /** Lets the game wait for a short countdown. */
    void countDown() {
        controller.countDown(this::onGameEvent);
    }

    /** Hands the keys that are no moves, such as pause, to the window. */
    void setCommands(Consumer<Control> commands) {
        this.commands = commands;
    }

    /** Tells the observer of the events of whichever game is shown. */
    void observe(Consumer<GameEvent> observer) {
        observers.add(observer);
    }

    /** Takes the keys, the handling and the looks from the settings. */
    void apply(Settings settings) {
        KeyMap keyMap = KeyMap.of(settings);
        keys.setKeyMap(keyMap);
        controller.setHandling(Preferences.handling(settings));
        scene.setLooks(Preferences.looks(settings));
        scene.setLegend(ControlsSheet.legend(keyMap), !settings.get(Preferences.CONTROLS_SEEN));
        repaint();
    }

    Scene scene() {
        return scene;
    }

    void removeButtons() {
        buttons.remove();
    }
}
