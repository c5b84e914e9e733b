package wellplayed.tetris.coach;

import java.util.List;
import wellplayed.text.Text;

/**
 * Why a placement is an error.
 *
 * @param claim names the sentence in the resource bundle
 * @param facts what the sentence says of this position
 */
public record Reason(Fault fault, String claim, List<Object> facts) {
    public String sentence() {
        return Text.get("reason." + claim, facts.toArray());
    }
}
