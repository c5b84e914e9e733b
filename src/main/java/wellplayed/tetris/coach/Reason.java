package wellplayed.tetris.coach;

import java.util.List;
import wellplayed.text.Text;

/**
 * Why a placement is an error.
 *
 * @param claim the key of the sentence in the resource bundle, without the prefix "reason."
 * @param facts the arguments of the sentence
 */
public record Reason(Fault fault, String claim, List<Object> facts) {
    public String sentence() {
        return Text.get("reason." + claim, facts.toArray());
    }
}
