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

    /** Returns a heading such as "Piece 12, T: Mistake". */
    public String heading() {
        String piece = turn.situation().rules().nameOf(turn.placement().shape());
        return Text.get("review.heading", turn.number(), piece, Text.of("grade", grade()));
    }
}
