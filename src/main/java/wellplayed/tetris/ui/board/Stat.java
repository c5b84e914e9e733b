package wellplayed.tetris.ui.board;

import java.util.List;
import java.util.OptionalLong;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.text.Text;

/**
 * A named value, formatted for display beside the well or on the result sheet.
 *
 * @param tip explains a name that a newcomer may not know, and is otherwise empty
 */
public record Stat(String name, String value, String tip) {
    public Stat(String name, String value) {
        this(name, value, "");
    }

    /** Returns the stat whose name has this text key. Its tip, if it has one, has the key {@code KEY.tip}. */
    static Stat named(String key, String value) {
        return new Stat(Text.get(key), value, Text.find(key + ".tip").orElse(""));
    }

    /** Returns the stats that stand beside the well of a running game, the most important first. */
    public static List<Stat> of(TetrisGame game) {
        return new GameStats(game).duringPlay();
    }

    /** Returns the stats that sum up a finished game, the most important first. */
    public static List<Stat> ofResult(TetrisGame game) {
        return new GameStats(game).atTheEnd();
    }

    /** Returns the time ahead of or behind the player's best. Positive {@code steps} mean ahead. */
    public static Stat lead(OptionalLong steps) {
        long ahead = steps.orElse(0);
        String value = steps.isEmpty() ? Text.get("format.none") : seconds(Math.abs(ahead));
        return named(ahead < 0 ? "figure.behind" : "figure.ahead", value);
    }

    /** Names a rule set, as in "League rules". */
    public static String rules(RuleSet rules) {
        return Text.get("rules.inForce", Text.get("rules." + rules.name()));
    }

    /** Formats a short time, such as "1.25 s". */
    public static String seconds(long steps) {
        return Text.get("format.seconds", (double) steps / Gravity.STEPS_PER_SECOND);
    }

    /** Formats the value that a mode is ranked by: the time in a race, and otherwise the score. */
    public static String merit(Mode mode, Result result) {
        return mode.isRace() ? GameTime.exact(result.steps()) : Text.number(result.score());
    }
}
