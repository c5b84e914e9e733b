package wellplayed.cli;

import java.io.IOException;
import wellplayed.store.Json;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.coach.Judge;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.coach.ReviewPage;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.search.PerfectClear;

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
        ReviewPage.of(Review.of(game, 1, bricks -> true).orElseThrow());
        Situation start = Situation.of(new TetrisGame(Setup.of(Mode.ENDLESS, 0)));
        new Judge().hint(start, start.placements().get(0));
        new PerfectClear(start.well(), 2, true).find(QueuePattern.parse("*p7").queue(0));
        Windows.rehearse(Terminal.system().dataFolder(), SavedGame.of(game));
        System.exit(0);
    }
}
