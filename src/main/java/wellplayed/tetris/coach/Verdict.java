package wellplayed.tetris.coach;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * The coach's evaluation of one placement. {@link Grader} explains how it is measured.
 *
 * @param played the player's placement, followed by the best line after it
 * @param better the coach's own line
 * @param loss how much worse the played line is, where 1 or more is a mistake
 * @param worth the value of the played line, in the same unit as the loss
 */
public record Verdict(Situation situation, List<Placement> played, List<Placement> better, double loss, double worth) {
    public Grade grade() {
        return Grade.of(loss);
    }

    /** Returns the reason why the placement is an error, or nothing if it is not one. */
    public Optional<Reason> reason() {
        return grade().isError() ? Optional.of(Reasons.of(this)) : Optional.empty();
    }

    public String sentence() {
        return reason().map(Reason::sentence).orElseGet(() -> Text.of("verdict", grade()));
    }

    /** Describes the keys that reach the better placement. */
    public String keys() {
        return Finesse.describe(situation, better.get(0));
    }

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
}
