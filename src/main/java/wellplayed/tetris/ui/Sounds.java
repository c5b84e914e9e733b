package wellplayed.tetris.ui;

import java.util.Optional;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Countdown;
import wellplayed.tetris.ui.sound.Sound;
import wellplayed.tetris.ui.sound.Speaker;

/** Gives each event of a display its sound. */
final class Sounds {
    private Sounds() {}

    static void attach(TetrisDisplay display, Speaker speaker) {
        display.observe(event -> soundOf(event, display.getGame()).ifPresent(speaker::play));
    }

    private static Optional<Sound> soundOf(GameEvent event, TetrisGame game) {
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
                case ENDED ->
                    Optional.of(
                            game.getTally().isGoalReached() || game.getTally().hasWon()
                                    ? Sound.FINISH
                                    : Sound.GAME_OVER);
                default -> Optional.empty();
            };
        }
        return Optional.empty();
    }
}
