package wellplayed.tetris.coach;

import wellplayed.testing.Games;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/** Short ways for the coach's tests to have a game judged. */
final class Reviews {
    private Reviews() {}

    static Review of(TetrisGame game) {
        return Review.of(game, 2, done -> true).orElseThrow();
    }

    /** Returns the verdict on a game's first brick. */
    static Verdict first(TetrisGame game) {
        return new Grader().judge(Turn.allOf(game).get(0));
    }

    static Verdict first(Mode mode, String well, String queue, String moves) {
        return first(Games.play(Setup.of(mode, 1), well, queue, moves));
    }
}
