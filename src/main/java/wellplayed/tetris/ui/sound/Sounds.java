package wellplayed.tetris.ui.sound;

import java.util.Optional;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Countdown;

/** Chooses the sound for each event of a game. */
public final class Sounds {
    private Sounds() {}

    public static Optional<Sound> of(GameEvent event, TetrisGame game) {
        if (event instanceof GameEvent.Locked lock) {
            return Optional.of(Sound.of(lock.clear()));
        } else if (event instanceof Countdown count) {
            return Optional.of(count.number() == 0 ? Sound.GO : Sound.COUNT);
        } else if (event instanceof GameEvent.Signal signal) {
            return switch (signal) {
                case SHIFTED -> Optional.of(Sound.MOVE);
                case TURNED -> Optional.of(Sound.TURN);
                case HELD -> Optional.of(Sound.HOLD);
                case LEVEL_RAISED -> Optional.of(Sound.LEVEL);
                case ENDED -> Optional.of(game.isLost() ? Sound.GAME_OVER : Sound.FINISH);
                default -> Optional.empty();
            };
        }
        return Optional.empty();
    }
}
