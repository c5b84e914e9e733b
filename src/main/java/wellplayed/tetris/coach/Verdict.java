package wellplayed.tetris.coach;

import java.util.List;
import java.util.Optional;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/**
 * The coach's judgement of one placement. {@link Grader} explains how it is reached.
 *
 * @param better the coach's own line, as far as the player would have had time to play it
 * @param loss the cost on the scale of the {@linkplain Grade grades}, where 1 is the smallest mistake
 * @param worth the search's value for the played line, on the same scale
 * @param reason why the placement is an error, if it is one
 * @param opener the name of a known opener that the placement goes on with
 * @param isExcused whether a proven cost was forgiven, since the placement won the game or led to a perfect clear
 */
public record Verdict(
        Turn turn,
        List<Placement> better,
        double loss,
        double worth,
        Cost cost,
        Risk risk,
        Optional<Reason> reason,
        Optional<String> opener,
        boolean isExcused) {
    static final int DECIMALS = 3;

    public Situation situation() {
        return turn.situation();
    }

    public Grade grade() {
        return Grade.of(loss);
    }

    /** Tells whether the coach would have placed the brick somewhere else. */
    public boolean hasBetter() {
        return grade() != Grade.BEST;
    }

    /** Returns a heading such as "Piece 12, T: Mistake". */
    public String heading() {
        return Text.get("review.heading", turn.number(), turn.pieceName(), Text.of("grade", grade()));
    }

    public String sentence() {
        return reason.map(Reason::sentence)
                .or(() -> opener.map(name -> Text.get("verdict.book", name)))
                .orElseGet(this::sentenceWithoutError);
    }

    private String sentenceWithoutError() {
        if (risk.wasLostAlready()) {
            return Text.get("verdict.lost");
        }
        return isExcused ? Text.get("verdict.excused") : Text.of("verdict", grade());
    }

    /** Describes the keys that reach the better placement. */
    public String keys() {
        Shape falling = situation().queue().get(0);
        String keys = Finesse.describe(situation(), better.get(0), turn.pace());
        boolean onlyPlayerHeld =
                better.get(0).shape() == falling && turn.placement().shape() != falling;
        return onlyPlayerHeld ? Text.get("keys.noHold", keys) : keys;
    }

    /** Returns this verdict with a grade no worse than the given one. */
    Verdict atMost(Grade worst) {
        double less = Math.min(loss, worst.greatestLoss());
        boolean isForgiven = isExcused || (grade().isError() && !worst.isError());
        Optional<Reason> left = reason.filter(cause -> !isForgiven);
        return new Verdict(turn, better, less, worth, cost, risk, left, opener, isForgiven);
    }

    /**
     * The share of the play-ons in which the game was lost.
     *
     * @param atBest after the coach's choice
     * @param asPlayed after the player's placement
     */
    public record Risk(double atBest, double asPlayed) {
        /** An error that adds at least this much to the chance of topping out has put the game at stake. */
        public static final double DEADLY = 0.25;

        static final Risk NONE = new Risk(0, 0);
        static final Risk CERTAIN = new Risk(1, 1);

        /** Tells whether the game was as good as lost before this placement. */
        public boolean wasLostAlready() {
            return 2 * atBest >= 1;
        }

        public double added() {
            return asPlayed - atBest;
        }
    }
}
