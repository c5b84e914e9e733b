package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Some placements of the bricks in view, and what comes of them in each future. A future is played when it is needed. */
final class Line {
    private final IntFunction<Result> playOn;
    private final List<Result> results = new ArrayList<>();

    /** {@code playOn} plays on from the placements, through the future with the given number. */
    Line(IntFunction<Result> playOn) {
        this.playOn = playOn;
    }

    Result in(int future) {
        while (results.size() <= future) {
            results.add(playOn.apply(results.size()));
        }
        return results.get(future);
    }

    /**
     * What came of a line in one future.
     *
     * @param rows its value in the {@link Measure} of the mode
     */
    record Result(double rows, boolean isLost) {
        /** Returns 1 if the game was lost and 0 if not, so that a mean is the chance of losing. */
        int losses() {
            return isLost ? 1 : 0;
        }
    }
}
