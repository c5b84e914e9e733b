package wellplayed.tetris.coach;

import wellplayed.text.Text;

/** The review of one brick: how it was played, the coach's verdict, and the key presses that were not needed. */
public record BrickReview(Turn turn, Verdict verdict, int extraKeys) {
    static BrickReview of(Turn turn, Grader grader) {
        return new BrickReview(turn, grader.judge(turn.situation(), turn.placement()), turn.extraKeys());
    }

    public Grade grade() {
        return verdict.grade();
    }

    /** Returns a heading such as "Brick 12 (Long): mistake". */
    public String heading() {
        return Text.get(
                "review.heading", turn.number(), turn.placement().shape().title(), Text.of("grade", grade()));
    }
}
