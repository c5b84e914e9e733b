package wellplayed.tetris.ui.friend;

import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.function.Supplier;
import wellplayed.settings.Settings;
import wellplayed.tetris.friend.FriendMatch;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.KeyController;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.input.GameKeys;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.theme.Pen;

/** One person at this screen: their keys, their handling and their board. A key acts and is painted at once. */
final class Hands {
    private final FriendMatch match;
    private final Supplier<TetrisGame> game;
    private final BoardView board;
    private final Device device;
    private final StepClock clock;
    private final Runnable playDueSteps;
    private final KeyController controller = new KeyController();
    private final GameKeys keys = new GameKeys(this::press, this::release, command -> {});

    /** {@code playDueSteps} brings both games up to the present time of the clock. */
    Hands(
            FriendMatch match,
            Supplier<TetrisGame> game,
            BoardView board,
            Device device,
            StepClock clock,
            Runnable playDueSteps) {
        this.clock = clock;
        this.match = match;
        this.game = game;
        this.board = board;
        this.device = device;
        this.playDueSteps = playDueSteps;
    }

    void apply(Settings settings, int number) {
        KeyMap own = device.keysOf(settings, number);
        keys.setKeyMap(own);
        controller.setHandling(device.profileOf(settings, number).handling());
        if (!device.isPad()) {
            board.painter().setKeys(own);
        }
    }

    /** Takes a key event, and consumes it if it is one of this player's. */
    void take(KeyEvent event) {
        if (device.isSourceOf(event) && event.getID() == KeyEvent.KEY_PRESSED) {
            keys.keyPressed(event);
        } else if (device.isSourceOf(event)) {
            keys.keyReleased(event);
        }
    }

    void letGo(FocusEvent event) {
        keys.focusLost(event);
    }

    /** Counts down to the start of a round, or to its going on. */
    void countDown() {
        controller.switchTo(game.get());
        if (match.mayMove(game.get())) {
            controller.countDown(count -> board.painter().show(count, game.get()));
        }
    }

    void step() {
        if (match.mayMove(game.get())) {
            controller.step(game.get());
        }
        board.repaint();
    }

    private void press(Control move) {
        playDueSteps.run();
        if (match.mayMove(game.get())) {
            controller.press(move, game.get(), clock.phase());
            Pen.paintNow(board);
            match.update();
        }
    }

    private void release(Control move) {
        playDueSteps.run();
        controller.release(move);
    }
}
