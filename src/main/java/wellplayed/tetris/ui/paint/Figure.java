package wellplayed.tetris.ui.paint;

import java.util.List;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.theme.Text;

/** A number with its name, as it stands beside the well or on the result sheet. */
public record Figure(String name, String value) {
    /** Returns the figures that suit a game, the most important first. */
    public static List<Figure> of(TetrisGame game) {
        Tally tally = game.getTally();
        return List.of(
                count("figure.score", tally.score()),
                count("figure.lines", tally.lines()),
                count("figure.speed", tally.level()),
                new Figure(Text.get("figure.time"), GameTime.seconds(tally.steps())));
    }

    private static Figure count(String key, long value) {
        return new Figure(Text.get(key), Text.number(value));
    }
}
