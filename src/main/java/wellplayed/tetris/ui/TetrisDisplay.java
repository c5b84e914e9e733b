package wellplayed.tetris.ui;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.Timer;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.ui.board.BoardMouse;
import wellplayed.tetris.ui.board.ButtonColumn;
import wellplayed.tetris.ui.board.GamePainter;
import wellplayed.tetris.ui.board.Layout;
import wellplayed.tetris.ui.board.PlayerBoard;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.widget.Widgets;

/**
 * Shows a {@link TetrisGame}, turns keys and clicks into moves, and owns the timer that makes the brick fall. The game runs while
 * the display is in a window and not paused. {@code game} and {@code paused} are bound properties.
 */
public class TetrisDisplay extends JPanel {
    private static final Dimension PREFERRED_SIZE = new Dimension(760, 700);

    private final StepClock clock = new StepClock(System::nanoTime);
    private final KeyController controller = new KeyController();
    private final GameKeys keys = new GameKeys(this::press, this::release, this::handleCommand);
    private final GamePainter painter = new GamePainter(new Tiles(), true, this::repaint);
    private final ButtonColumn buttons = new ButtonColumn(this, keys::tap);
    private final BoardMouse mouse = new BoardMouse(this, painter, this::getGame, this::tap);
    private final Consumer<GameEvent> gameListener = this::onGameEvent;
    private final Timer timer;
    private TetrisGame game;
    private boolean paused;
    private final List<Runnable> afterStep = new ArrayList<>();

    @SuppressWarnings("this-escape")
    public TetrisDisplay(TetrisGame game) {
        super(null);
        this.game = game;
        game.addListener(gameListener);
        keys.listenTo(this);
        mouse.listen();
        timer = new Timer(StepClock.POLL_MILLIS, new ActionListener() {
            @Override
            public void actionPerformed(ActionEvent event) {
                processMove();
            }
        });
        addHierarchyListener(event -> resetClock());
        Widgets.named(this, Text.get("display.name")).setPreferredSize(PREFERRED_SIZE);
    }

    /** Plays each step of 1/60 s that is due: held keys repeat, the brick falls if it must, and the clock ticks. */
    public void processMove() {
        for (int due = clock.takeDueSteps(); due > 0 && !paused && !game.isOver(); due--) {
            if (!controller.stepCountdown()) {
                controller.act(game);
                while (game.isFallDue()) {
                    game.makeMove(TetrisGame.DOWN);
                }
                game.makeMove(TetrisGame.TICK);
                afterStep.forEach(Runnable::run);
            }
            repaint();
        }
    }

    /** Plays the steps that are already due, then makes the key's move and paints it immediately. */
    private void press(Control move) {
        if (!paused) {
            processMove();
            controller.press(move, game, clock.phase());
            Pen.paintNow(this);
        }
    }

    /** Does the same for a move by the mouse, which leaves no key down. */
    private void tap(int move) {
        if (!paused) {
            processMove();
            controller.tap(move, game);
            Pen.paintNow(this);
        }
    }

    private void release(Control move) {
        processMove();
        controller.release(move);
    }

    /** Handles the keys that are not moves. A {@link TetrisWindow} replaces this with its own handling. */
    private void handleCommand(Control command) {
        if (command == Control.PAUSE) {
            setPaused(!paused);
        } else if (command == Control.NEW_GAME) {
            game.newGame();
            setPaused(false);
        }
    }

    @Override
    public void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Layout layout = painter.drawBackground(pen, pen.sizeOf(this), game);
            painter.drawWell(pen, layout, game);
            painter.drawFallingBrick(pen, layout, game);
            painter.drawPanels(pen, layout, game);
            painter.drawEffects(pen, layout);
        }
    }

    @Override
    public void doLayout() {
        buttons.place(this, painter, game);
    }

    public TetrisGame getGame() {
        return game;
    }

    /** Shows and plays another game, such as one that has been loaded. */
    public void setGame(TetrisGame newGame) {
        TetrisGame old = game;
        old.removeListener(gameListener);
        game = newGame;
        game.addListener(gameListener);
        onGameEvent(GameEvent.Signal.STARTED);
        revalidate();
        firePropertyChange("game", old, newGame);
    }

    public boolean isPaused() {
        return paused;
    }

    /** Pauses or resumes the game. A pause stops the clock, and hides the bricks of a game that is ranked. */
    public void setPaused(boolean newPaused) {
        boolean old = paused;
        paused = newPaused;
        painter.setHidden(paused);
        if (paused) {
            controller.releaseAll();
        }
        resetClock();
        firePropertyChange("paused", old, newPaused);
    }

    private void onGameEvent(GameEvent event) {
        painter.show(event, game);
        buttons.update(game);
        if (event == GameEvent.Signal.STARTED) {
            controller.switchTo(game);
        }
        if (event == GameEvent.Signal.STARTED || game.isOver() || !timer.isRunning()) {
            resetClock();
        }
    }

    /** Restarts the step clock, and runs the timer only while the game can be played. */
    private void resetClock() {
        clock.restart();
        if (paused || game.isOver() || !isDisplayable()) {
            timer.stop();
        } else {
            timer.start();
        }
        repaint();
    }

    /** Returns the parts of this display that the window's screens and settings need. */
    PlayerBoard playerBoard() {
        return new PlayerBoard(this, painter, keys, mouse, controller, afterStep::add);
    }
}
