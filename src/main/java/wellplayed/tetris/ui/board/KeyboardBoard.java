package wellplayed.tetris.ui.board;

import java.util.function.Consumer;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.theme.Pen;

/** Plays a game in a {@link BoardView} by keyboard or mouse, outside the session. Exercises and settings use it. */
public final class KeyboardBoard {
    private final BoardView view;
    private final SeatRunner runner;
    private final KeyController controller = new KeyController();
    private final GameKeys keys;
    private boolean takesKeys;

    /** {@code commands} gets the keys that are not moves. */
    public KeyboardBoard(BoardView view, Consumer<Control> commands) {
        this.view = view;
        runner = new SeatRunner(view);
        keys = new GameKeys(this::press, this::release, commands);
        keys.listenTo(view);
        new BoardMouse(view, view.painter(), view::game, this::tap).listen();
    }

    /** Applies the key bindings and the handling of a profile. */
    public void apply(Profile profile) {
        keys.setKeyMap(profile.keys());
        controller.setHandling(profile.handling());
    }

    /** Starts a game. Without {@code timePasses}, held keys repeat, but there is no gravity or lock delay. */
    public void play(TetrisGame game, boolean timePasses) {
        takesKeys = true;
        controller.switchTo(game);
        runner.run(new Seat.Simple(game, timePasses ? controller::step : controller::act));
    }

    /** Shows a game that something else plays. The keys of the moves do nothing meanwhile. */
    public void watch(Seat seat) {
        stop();
        runner.run(seat);
    }

    public void stop() {
        takesKeys = false;
        runner.stop();
        controller.releaseAll();
    }

    private void press(Control move) {
        double phase = runner.playDueSteps();
        if (takesKeys) {
            controller.press(move, view.game(), phase);
            Pen.paintNow(view);
        }
    }

    private void tap(int move) {
        runner.playDueSteps();
        if (takesKeys) {
            controller.tap(move, view.game());
            Pen.paintNow(view);
        }
    }

    private void release(Control move) {
        runner.playDueSteps();
        controller.release(move);
    }
}
