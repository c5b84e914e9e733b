package wellplayed.tetris.format;

import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;

/**
 * A game's totals after its last move.
 *
 * @param steps the time played, in 1/60 s
 */
public record Result(long score, int lines, int level, int bricks, long steps, boolean over) {
    public static Result of(TetrisGame game) {
        Tally tally = game.getTally();
        return new Result(tally.score(), tally.lines(), tally.level(), tally.bricks(), tally.steps(), game.isOver());
    }
}
