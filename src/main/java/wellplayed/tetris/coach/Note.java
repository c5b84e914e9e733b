package wellplayed.tetris.coach;

import java.util.Optional;
import wellplayed.theme.Text;

/** What a review says of one brick. */
public record Note(Turn turn, Verdict verdict, Optional<Reason> reason, int extraKeys) {
    static Note of(Turn turn, Judge judge) {
        Verdict verdict = judge.judge(turn.situation(), turn.placement());
        return new Note(turn, verdict, verdict.reason(), turn.extraKeys());
    }

    public Grade grade() {
        return verdict.grade();
    }

    /** Returns such a line as "Brick 12 (Long): mistake". */
    public String heading() {
        return Text.get(
                "review.heading", turn.number(), turn.placement().shape().title(), Text.of("grade", grade()));
    }
}
