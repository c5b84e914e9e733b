package wellplayed.tetris.coach;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * The coach's opinion of one placement.
 *
 * @param played the placement, and the best line that follows it
 * @param better the coach's own line
 * @param loss how much worse the first is, where 1 is the least that makes a mistake
 * @param worth the first line's worth, in the same unit
 */
public record Verdict(Situation situation, List<Placement> played, List<Placement> better, double loss, double worth) {
    public Grade grade() {
        return Grade.of(loss);
    }

    /** Returns the plainest true reason why it is an error, if it is one. */
    public Optional<Reason> reason() {
        return grade().isError() ? Optional.of(Reasons.of(this)) : Optional.empty();
    }

    public String sentence() {
        return reason().map(Reason::sentence).orElseGet(() -> Text.of("verdict", grade()));
    }

    /** Returns the keys of the better placement, in words. */
    public String keys() {
        return Finesse.describe(situation, better.get(0));
    }
}
