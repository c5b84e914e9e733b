package wellplayed.tools.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import wellplayed.testing.Stacker;
import wellplayed.testing.User;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.ui.TetrisWindow;
import wellplayed.tools.Tools;

/** Reading, checking and playing through the save of an hour's game. */
public final class LoadBench {
    private LoadBench() {}

    /** Returns an hour of play at about two bricks a second. */
    static TetrisGame hour(Setup setup) {
        for (long seed = 1; ; seed++) {
            TetrisGame game = new TetrisGame(setup.withSeed(seed));
            while (!game.isOver() && game.getTally().steps() < 216_000) {
                Stacker.play(game, 1, 6);
            }
            if (!game.isOver()) {
                return game;
            }
        }
    }

    static void run() throws Exception {
        Path file = Tools.scratch().resolve("hour.wpgame");
        TetrisGame game = hour(Setup.classic(0));
        SaveFile.write(file, SavedGame.of(game));
        Samples.say("an hour: %d bricks, %d kB", game.getTally().bricks(), Files.size(file) / 1000);
        Samples.of(5, 20, () -> SaveFile.read(file).play()).print("load, warm", "ms");
        for (int run = 0; run < 3; run++) {
            Tools.onScreen(1280, 900, Tools.asLaunched(), LoadBench.class, file.toString());
        }
    }

    public static void main(String[] args) throws Exception {
        User user = new User();
        user.open(TetrisWindow::new);
        user.idle(4000);
        Samples first = Samples.of(0, 1, () -> SaveFile.read(Path.of(args[0])).play());
        Samples.say("load, the first in a window that opened 4 s ago: %.0f ms", first.percentile(50));
        System.exit(0);
    }
}
