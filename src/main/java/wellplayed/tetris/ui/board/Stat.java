package wellplayed.tetris.ui.board;

import java.util.List;
import java.util.OptionalLong;
import wellplayed.tetris.format.GameTime;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.text.Text;

/** A named value, formatted for display beside the well or on the result sheet. */
public record Stat(String name, String value) {
    private static final int SECONDS_PER_MINUTE = 60;

    /** Returns the stats for a game's mode, the most important first. */
    public static List<Stat> of(TetrisGame game) {
        Tally tally = game.getTally();
        Stat score = count("figure.score", tally.score());
        Stat lines = count("figure.lines", tally.lines());
        Stat time = new Stat(Text.get("figure.time"), GameTime.seconds(tally.steps()));
        if (!game.getSetup().rules().has(Property.MODERN)) {
            return List.of(score, lines, count("figure.speed", tally.level()), time);
        }
        double seconds = (double) tally.steps() / Gravity.STEPS_PER_SECOND;
        Stat pps = ratio("figure.pace", tally.bricks(), seconds);
        Stat apm = ratio("figure.attack", tally.attack(), seconds / SECONDS_PER_MINUTE);
        Stat keys = ratio("figure.keys", tally.keys(), tally.bricks());
        Stat clock = new Stat(time.name(), GameTime.exact(tally.steps()));
        Stat level = count("figure.level", tally.level());
        Stat linesLeft = count("figure.linesLeft", tally.remaining());
        Stat rowsLeft = count("figure.rowsLeft", tally.remaining());
        return switch (game.getSetup().mode()) {
            case SPRINT -> List.of(clock, game.isOver() ? lines : linesLeft, pps, keys);
            case DIG -> List.of(clock, rowsLeft, count("figure.bricks", tally.bricks()), pps, keys);
            case VERSUS -> List.of(count("figure.sent", tally.attack()), lines, time, pps, apm);
            case ULTRA -> List.of(score, timeLeft(tally), lines, pps, apm);
            case MARATHON -> List.of(score, linesLeft, level, time, pps, apm);
            default -> List.of(score, lines, level, time, pps, apm);
        };
    }

    /** Returns the time ahead of or behind the player's best. Positive {@code steps} mean ahead. */
    public static Stat lead(OptionalLong steps) {
        if (steps.isEmpty()) {
            return new Stat(Text.get("figure.ahead"), Text.get("format.none"));
        }
        return new Stat(
                Text.get(steps.getAsLong() < 0 ? "figure.behind" : "figure.ahead"),
                Text.get("format.seconds", (double) Math.abs(steps.getAsLong()) / Gravity.STEPS_PER_SECOND));
    }

    /** Formats the value that a mode is ranked by: the time in a race, and otherwise the score. */
    public static String merit(Mode mode, Result result) {
        return mode.isRace() ? GameTime.exact(result.steps()) : Text.number(result.score());
    }

    private static Stat timeLeft(Tally tally) {
        return new Stat(
                Text.get("figure.timeLeft"), GameTime.seconds(tally.remaining() + Gravity.STEPS_PER_SECOND - 1));
    }

    private static Stat count(String key, long value) {
        return new Stat(Text.get(key), Text.number(value));
    }

    private static Stat ratio(String key, long amount, double per) {
        return new Stat(Text.get(key), Text.decimal(per == 0 ? 0 : amount / per));
    }
}
