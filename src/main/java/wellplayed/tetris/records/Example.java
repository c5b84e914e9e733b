package wellplayed.tetris.records;

import java.io.IOException;
import java.util.Map;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.tetris.coach.Cost;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.review.Frame;

/**
 * An error from the player's own game, with all that its picture needs. It is stored as JSON.
 *
 * @param number the brick's number in its game
 * @param sentence why it is an error
 * @param better the coach's placement in the same position
 */
public record Example(int number, String sentence, Cost cost, Frame played, Frame better) {
    public static Example of(Verdict error) {
        return new Example(
                error.turn().number(),
                error.sentence(),
                error.cost(),
                Frame.of(error.situation(), error.turn().placement()),
                Frame.of(error.situation(), error.better().get(0)));
    }

    String toJson() {
        return Json.compact(Map.of(
                "number", number,
                "sentence", sentence,
                "cost", String.valueOf(cost.amount()),
                "error", String.valueOf(cost.error()),
                "unit", cost.unit().id(),
                "played", FrameJson.of(played),
                "better", FrameJson.of(better)));
    }

    /** Reads an example, or throws an {@link IllegalArgumentException} if it is damaged. */
    static Example parse(String json) {
        Fields fields;
        try {
            fields = new Fields(Json.parseObject(json));
        } catch (IOException damaged) {
            throw new IllegalArgumentException(damaged.getMessage(), damaged);
        }
        Cost cost = new Cost(
                Double.parseDouble(fields.text("cost")),
                Double.parseDouble(fields.text("error")),
                fields.choice("unit", Cost.Unit.values()));
        return new Example(
                fields.count("number"),
                fields.text("sentence"),
                cost,
                FrameJson.read(fields.object("played")),
                FrameJson.read(fields.object("better")));
    }
}
