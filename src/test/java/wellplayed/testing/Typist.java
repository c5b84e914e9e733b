package wellplayed.testing;

import java.awt.event.KeyEvent;
import java.util.Map;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.ui.TetrisDisplay;

/** Plays Tetris in a window by real key presses. */
public final class Typist {
    private static final Map<Integer, Integer> KEYS = Map.of(
            TetrisGame.LEFT,
            KeyEvent.VK_LEFT,
            TetrisGame.RIGHT,
            KeyEvent.VK_RIGHT,
            TetrisGame.ROTATE,
            KeyEvent.VK_X,
            TetrisGame.HARD_DROP,
            KeyEvent.VK_SPACE);

    private Typist() {}

    /** Waits for the countdown to end, and plays so many bricks, or to the end. */
    public static void play(User user, TetrisDisplay display, int bricks) {
        user.waitUntil("the game runs", () -> display.getGame().getTally().steps() > 0 && display.isFocusOwner());
        for (int brick = 0; brick < bricks && !user.ask(() -> display.getGame().isOver()); brick++) {
            int before = user.ask(() -> display.getGame().getTally().bricks());
            user.press(user.ask(() -> Stacker.plan(display.getGame())).stream()
                    .mapToInt(KEYS::get)
                    .toArray());
            user.waitUntil(
                    "the brick has locked", () -> display.getGame().getTally().bricks() > before);
        }
    }

    /** Drops bricks until the game is lost, and waits for its result. */
    public static void lose(User user, TetrisDisplay display) {
        while (!user.ask(() -> display.getGame().isOver())) {
            user.press(KeyEvent.VK_SPACE);
        }
        user.see("Game over");
    }
}
