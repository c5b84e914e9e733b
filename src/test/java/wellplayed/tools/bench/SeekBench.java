package wellplayed.tools.bench;

import java.util.List;
import java.util.Random;
import wellplayed.testing.Stacker;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Replay;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

/** Seeking in an hour's game, and the size of a sprint's save. */
final class SeekBench {
    private SeekBench() {}

    static void run() throws Exception {
        for (Setup setup : List.of(Setup.classic(0), Setup.of(RuleSet.MODERN, Mode.PRACTICE, 0))) {
            TetrisGame hour = LoadBench.hour(setup);
            Replay replay = new Replay(hour);
            Random random = new Random(1);
            Samples.of(0, 200, () -> replay.seekStep(random.nextInt(216_000)))
                    .print("a seek among " + hour.getTally().bricks() + " " + setup.rules() + " bricks", "ms");
        }
        TetrisGame sprint = Stacker.play(new TetrisGame(Setup.of(Mode.SPRINT, 2)), 999, 16);
        Samples.say(
                "a sprint of %s: %d bytes",
                GameTime.seconds(sprint.getTally().steps()),
                SaveFile.format(SavedGame.of(sprint)).length());
    }
}
