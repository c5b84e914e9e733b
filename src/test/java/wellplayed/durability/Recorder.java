package wellplayed.durability;

import java.io.IOException;
import java.nio.file.Path;
import wellplayed.testing.Games;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameStore;
import wellplayed.tetris.rules.Setup;

/** A program that autosaves and records games as a window does, and says so after each. It is there to be killed. */
public final class Recorder {
    private Recorder() {}

    /** Takes the data folder, the first seed, and the number of games. */
    public static void main(String[] args) throws IOException {
        try (GameStore store = new GameStore(Path.of(args[0]), System.err::println)) {
            long first = Long.parseLong(args[1]);
            for (long seed = first; seed < first + Long.parseLong(args[2]); seed++) {
                Attempt game = Attempt.ranked(Setup.classic(seed));
                for (int brick = 0; brick < 3; brick++) {
                    Games.play(game.game(), "left wait*9 drop");
                    store.autosave(game.snapshot());
                    System.out.println("saved " + seed);
                }
                Games.play(game.game(), "drop*99");
                store.retire(game.snapshot(), "A");
                System.out.println("recorded " + seed);
            }
        }
    }
}
