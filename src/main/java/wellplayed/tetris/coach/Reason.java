package wellplayed.tetris.coach;

import java.util.List;
import java.util.Optional;
import wellplayed.text.Text;

/**
 * Why a placement is an error.
 *
 * @param claim what is wrong with it
 * @param weight roughly how many {@linkplain Measure rows} of the cost the claim accounts for
 * @param defence why the better placement is better although it looks worse, if it does
 */
public record Reason(Fault fault, Claim claim, double weight, Optional<Claim> defence) {
    static Reason of(Fault fault, double weight, String key, Object... facts) {
        return new Reason(fault, Claim.of(key, facts), weight, Optional.empty());
    }

    /** Returns a reason if its claim holds. */
    static Optional<Reason> when(boolean holds, Fault fault, double weight, String key, Object... facts) {
        return holds ? Optional.of(of(fault, weight, key, facts)) : Optional.empty();
    }

    public String sentence() {
        return claim.sentence() + defence.map(more -> " " + more.sentence()).orElse("");
    }

    /**
     * A sentence about a position, which has been checked against it.
     *
     * @param key the sentence's key in the resource bundle, without the prefix "reason."
     * @param facts the arguments of the sentence
     */
    public record Claim(String key, List<Object> facts) {
        static Claim of(String key, Object... facts) {
            return new Claim(key, List.of(facts));
        }

        String sentence() {
            return Text.get("reason." + key, facts.toArray());
        }
    }
}
