package wellplayed.testing;

import java.awt.event.KeyEvent;
import java.util.Map;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.KeyFinder;
import wellplayed.tetris.search.Placement;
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
            TetrisGame.ROTATE_BACK,
            KeyEvent.VK_Z,
            TetrisGame.HALF_TURN,
            KeyEvent.VK_A,
            TetrisGame.SOFT_DROP,
            KeyEvent.VK_DOWN,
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

    /** Locks the next brick of a game without gravity at a placement, with the hold if that takes another shape. */
    public static void place(User user, TetrisGame game, Placement placement) {
        if (user.ask(() -> game.getFallingBrick().orElseThrow().getShape() != placement.shape())) {
            user.press(KeyEvent.VK_C);
        }
        Well well = user.ask(game::getWell);
        for (KeyFinder.KeyPress key :
                KeyFinder.plainKeysTo(game.getSetup().rules(), well, placement).orElseThrow()) {
            int code = KEYS.get(key.move());
            if (key.repeats() == 0) {
                user.press(code);
            } else {
                int right = key.move() == TetrisGame.SOFT_DROP ? 0 : key.move() == TetrisGame.LEFT ? -1 : 1;
                user.keyDown(code);
                user.waitUntil("the brick has stopped", () -> !game.canMove(right, right == 0 ? -1 : 0));
                user.keyUp(code);
            }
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
