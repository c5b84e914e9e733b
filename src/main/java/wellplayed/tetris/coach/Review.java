package wellplayed.tetris.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Precision;
import wellplayed.tetris.game.RuleDifference;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.search.Bitboard;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * The coach's review of every brick of a game. The same game always gets the same review.
 *
 * @param differences how the rules of an imported game differ from those that it is graded by
 */
public record Review(Mode mode, List<BrickReview> notes, List<RuleDifference> differences) {
    /** The most bricks of a game that can be reviewed: about two hours of fast play. */
    public static final int MAX_BRICKS = 20_000;

    private static final int KEY_MOMENTS = 3;
    private static final double MAX_ACCURACY = 100;

    /** The graph cuts off values more than this far below the median, so that a top-out does not flatten the rest. */
    private static final double MAX_GRAPH_DEPTH = 25;

    /** The smallest range of the graph's vertical axis, so that small changes are not magnified. */
    private static final double MIN_GRAPH_SPAN = 6;

    /**
     * Reviews a game, which no other thread may change meanwhile.
     *
     * @param progress receives the number of bricks done, on any thread, and returns false to cancel
     * @return the review, or nothing if it was cancelled
     * @throws IllegalArgumentException with a message for the player, if the game cannot be reviewed
     */
    public static Optional<Review> of(TetrisGame game, int threads, IntPredicate progress) {
        if (!isPossible(game)) {
            throw Errors.invalid("review.cannot", MAX_BRICKS);
        }
        List<Turn> turns = Turn.allOf(game);
        BrickReview[] notes = new BrickReview[turns.size()];
        AtomicInteger begun = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            Grader grader = new Grader();
            for (int i = begun.getAndIncrement(); i < notes.length; i = begun.getAndIncrement()) {
                notes[i] = BrickReview.of(turns.get(i), grader);
                if (!progress.test(done.incrementAndGet())) {
                    begun.set(notes.length);
                }
            }
        });
        return done.get() < notes.length
                ? Optional.empty()
                : Optional.of(new Review(
                        game.getSetup().mode(), List.of(notes), game.getTally().ruleDifferences()));
    }

    public static boolean isPossible(TetrisGame game) {
        return Bitboard.canHold(game.getWell()) && game.getTally().bricks() <= MAX_BRICKS;
    }

    /** Returns the mean of 100 * exp(-loss * loss), which is 100 for no loss and 37 for the smallest mistake. */
    public double accuracy() {
        return accuracyOf(notes.stream().map(BrickReview::verdict).toList());
    }

    public static double accuracyOf(List<Verdict> verdicts) {
        double mean = verdicts.stream()
                .mapToDouble(verdict -> StrictMath.exp(-verdict.loss() * verdict.loss()))
                .average()
                .orElse(1);
        return Precision.round(MAX_ACCURACY * mean, 1);
    }

    /** Returns a sentence for each of the {@link #differences}. */
    public List<String> differenceSentences() {
        return differences.stream().map(way -> Text.of("difference", way)).toList();
    }

    public long count(Grade grade) {
        return notes.stream().filter(note -> note.grade() == grade).count();
    }

    public int extraKeys() {
        return notes.stream().mapToInt(BrickReview::extraKeys).sum();
    }

    public List<BrickReview> errors() {
        return notes.stream().filter(note -> note.grade().isError()).toList();
    }

    /** Returns the three errors with the greatest loss, worst first. */
    public List<BrickReview> keyMoments() {
        return errors().stream()
                .sorted(Comparator.comparingDouble(note -> -note.verdict().loss()))
                .limit(KEY_MOMENTS)
                .toList();
    }

    /** Returns the {@linkplain Verdict#worth value} of the position after each brick, scaled to between 0 and 1. */
    public double[] graph() {
        double[] sorted = notes.stream()
                .mapToDouble(note -> note.verdict().worth())
                .sorted()
                .toArray();
        if (sorted.length == 0) {
            return sorted;
        }
        double median = sorted[sorted.length / 2];
        double high = sorted[sorted.length - 1];
        double low = Math.min(high - MIN_GRAPH_SPAN, Math.max(sorted[0], median - MAX_GRAPH_DEPTH));
        return notes.stream()
                .mapToDouble(note -> Math.max(0, Math.min(1, (note.verdict().worth() - low) / (high - low))))
                .toArray();
    }
}
