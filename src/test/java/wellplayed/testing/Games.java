package wellplayed.testing;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import wellplayed.json.Json;
import wellplayed.tetris.format.MoveScript;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.StateReport;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/** Games for tests, from text. */
public final class Games {
    private Games() {}

    public static TetrisGame classic(String well, String queue, String moves) {
        return play(Setup.classic(1), well, queue, moves);
    }

    public static TetrisGame play(Setup setup, String well, String queue, String moves) {
        return play(
                new TetrisGame(setup.withWell(Notation.parseWell(well)).withQueue(Notation.parseQueue(queue))), moves);
    }

    public static TetrisGame play(TetrisGame game, String moves) {
        MoveScript.parse(moves).playOn(game);
        return game;
    }

    /** Returns the falling brick's cells, as in {@code "3,18 4,18 5,18 4,19"}. */
    public static String cells(TetrisGame game) {
        return game.getFallingBrick().orElseThrow().getCells().stream()
                .map(cell -> cell.x() + "," + cell.y())
                .collect(Collectors.joining(" "));
    }

    /** Returns all that can be seen of a game, to compare two. */
    public static String state(TetrisGame game) {
        return Json.compact(StateReport.fields(game));
    }

    public static String randomMoves(Random random, int count) {
        List<String> words = List.of(
                "left", "left*3", "right", "right*4", "cw", "ccw", "flip", "soft", "soft*9", "drop", "hold", "wait",
                "wait*17");
        return random.ints(count, 0, words.size()).mapToObj(words::get).collect(Collectors.joining(" "));
    }

    /** Returns a finished classic game that has cleared so many pairs of rows, at 300 points each. */
    public static TetrisGame finished(long seed, int pairs) {
        String fiveSquares = "left*4 drop left*2 drop drop right*2 drop right*4 drop ";
        return play(Setup.classic(seed), "-", "O".repeat(5 * pairs + 12), fiveSquares.repeat(pairs) + "drop*99");
    }
}
