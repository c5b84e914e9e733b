package wellplayed.cli;

import java.io.IOException;
import wellplayed.store.Json;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;

/**
 * Runs once through what a start needs, with no screen and no trace, so that the launcher can archive those classes. It
 * leaves picocli out: Java 17 cannot archive classes that old, and crashes on a lambda that implements one.
 */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        TetrisGame game = new TetrisGame();
        MoveScript.parse("left cw wait*60 drop wait*60 drop").playOn(game);
        Json.compact(StateReport.fields(
                SaveFile.parse(SaveFile.format(SavedGame.of(game))).play()));
        Windows.rehearse(Terminal.system().dataFolder(), SavedGame.of(game));
        System.exit(0);
    }
}
