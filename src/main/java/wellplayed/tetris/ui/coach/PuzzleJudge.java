package wellplayed.tetris.ui.coach;

import java.util.Optional;
import wellplayed.tetris.coach.Grader;
import wellplayed.tetris.coach.Turn;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.search.Placement;

/**
 * Judges the tries at one puzzle, in agreement with the review. A new trial of a lone placement could come out a little
 * differently, so the placement of the game keeps the review's verdict, and the review's answer always passes.
 *
 * @param original the verdict on what was played in the game
 * @param imported whether the game was played elsewhere
 */
record PuzzleJudge(Verdict original, boolean imported) {
    /** Grades the turn, which takes up to a tenth of a second. */
    static PuzzleJudge of(Turn turn, boolean imported) {
        return new PuzzleJudge(new Grader().judge(turn), imported);
    }

    /** Tells whether the game's placement is an error. It may not be, if the old method has made the puzzle. */
    boolean wasError() {
        return original.grade().isError();
    }

    Placement answer() {
        return original.better().get(0);
    }

    /** Returns the verdict on a try, or nothing if the try is the coach's own choice. It may take as long as a grading. */
    Optional<Verdict> judge(Placement locked) {
        Turn turn = original.turn();
        Placement tried = imported ? withBestSpin(locked) : locked;
        if (tried.covers(answer()) && tried.spin().compareTo(answer().spin()) >= 0 && !isRepeat(tried)) {
            return Optional.empty();
        }
        return Optional.of(isRepeat(tried) ? original : new Grader().judge(turn.retried(tried)));
    }

    /** Tells whether a try is the game's placement again. The same cells with a better spin are something new. */
    private boolean isRepeat(Placement tried) {
        Placement played = original.turn().placement();
        boolean spinsBetter = tried.spin().compareTo(played.spin()) > 0 && (!imported || played.covers(answer()));
        return tried.covers(played) && !spinsBetter;
    }

    /** An imported game detects no spins, since its log states them. A try there gets the best that its cells allow. */
    private Placement withBestSpin(Placement placement) {
        return Placement.of(placement.brick(), Spin.FULL)
                .nearestOf(original.situation().placements())
                .orElse(placement);
    }
}
