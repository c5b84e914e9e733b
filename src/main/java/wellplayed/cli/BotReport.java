package wellplayed.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import wellplayed.tetris.format.Result;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;

/** The means of the games that the bot has played. */
final class BotReport {
    private final Setup setup;
    private final List<Result> results = new ArrayList<>();
    private long attack;
    private int out;

    BotReport(Setup setup) {
        this.setup = setup;
    }

    void add(TetrisGame game) {
        results.add(Result.of(game));
        attack += game.getTally().attack();
        out += game.isOver() && !game.getTally().isGoalReached() ? 1 : 0;
    }

    Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("games", results.size());
        fields.put("seed", setup.seed());
        fields.put("meanLines", mean(Result::lines));
        fields.put("meanScore", mean(Result::score));
        fields.put("meanBricks", mean(Result::bricks));
        fields.put("meanSeconds", meanSeconds());
        fields.put("attackPerBrick", attackPerBrick());
        fields.put("toppedOut", out);
        fields.put("lines", results.stream().map(Result::lines).toList());
        return fields;
    }

    List<String> lines() {
        return List.of(
                String.format(
                        Locale.ROOT,
                        "Games: %d of %s, from the seed %d. Topped out: %d.",
                        results.size(),
                        setup.mode().id(),
                        setup.seed(),
                        out),
                String.format(
                                Locale.ROOT,
                                "Means: %.1f lines, %.0f points, %.1f bricks, %.1f s of game time.",
                                mean(Result::lines),
                                mean(Result::score),
                                mean(Result::bricks),
                                meanSeconds())
                        + (setup.rules().has(Property.ATTACK)
                                ? String.format(Locale.ROOT, " Attack a brick: %.3f.", attackPerBrick())
                                : ""));
    }

    private double meanSeconds() {
        return mean(Result::steps) / Gravity.STEPS_PER_SECOND;
    }

    private double attackPerBrick() {
        return attack / Math.max(1, mean(Result::bricks) * results.size());
    }

    private double mean(ToDoubleFunction<Result> figure) {
        return results.stream().mapToDouble(figure).average().orElse(0);
    }
}
