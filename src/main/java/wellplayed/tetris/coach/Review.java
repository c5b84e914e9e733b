package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Precision;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.search.Bitboard;
import wellplayed.text.Errors;

/** The coach's verdict on every brick of a game. The same game always gets the same review. */
public record Review(List<Verdict> verdicts) {
    /** The most bricks of a game that can be reviewed: about two hours of fast play. */
    public static final int MAX_BRICKS = 20_000;

    /** Over fewer bricks than this, accuracy is mostly luck, and is not shown. */
    public static final int BRICKS_FOR_ACCURACY = 30;

    /** Errors this close together are one accident, and only the costliest of them is worth showing. */
    private static final int SAME_ACCIDENT_BRICKS = 3;

    private static final int MOST_PUZZLES = 3;
    private static final double MAX_ACCURACY = 100;

    /**
     * Reviews a game, which no other thread may change meanwhile.
     *
     * @param progress receives the number of bricks done, on any thread, and returns false to cancel
     * @return the review, or nothing if it was cancelled
     * @throws IllegalArgumentException with a message for the player, if the game cannot be reviewed
     */
    public static Optional<Review> of(TetrisGame game, int threads, IntPredicate progress) {
        return of(game, Turn.allOf(requirePossible(game)), threads, progress);
    }

    /** Reviews a game whose {@linkplain Turn#allOf turns} are at hand. */
    public static Optional<Review> of(TetrisGame game, List<Turn> turns, int threads, IntPredicate progress) {
        Hindsight hindsight = new Hindsight(game);
        Verdict[] verdicts = new Verdict[turns.size()];
        AtomicInteger begun = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        IntStream.range(0, threads).parallel().forEach(thread -> {
            Grader grader = new Grader();
            for (int i = begun.getAndIncrement(); i < verdicts.length; i = begun.getAndIncrement()) {
                verdicts[i] = hindsight.soften(grader.judge(turns.get(i)));
                if (!progress.test(done.incrementAndGet())) {
                    begun.set(verdicts.length);
                }
            }
        });
        return done.get() < verdicts.length ? Optional.empty() : Optional.of(new Review(List.of(verdicts)));
    }

    public static boolean isPossible(TetrisGame game) {
        return Bitboard.canHold(game.getWell()) && game.getTally().bricks() <= MAX_BRICKS;
    }

    /** Returns the game, or throws an {@link IllegalArgumentException} that tells the player why it cannot be reviewed. */
    public static TetrisGame requirePossible(TetrisGame game) {
        if (!isPossible(game)) {
            throw Errors.invalid("review.cannot", MAX_BRICKS);
        }
        return game;
    }

    /**
     * Returns the mean of 100 * exp(-loss * loss), which is 100 for no loss and 37 for the smallest mistake. Bricks in a
     * game that was as good as lost are left out, since nothing could cost much then.
     */
    public double accuracy() {
        double mean = whileThereWasHope()
                .mapToDouble(verdict -> StrictMath.exp(-verdict.loss() * verdict.loss()))
                .average()
                .orElse(1);
        return Precision.round(MAX_ACCURACY * mean, 1);
    }

    public boolean isLongEnoughForAccuracy() {
        return whileThereWasHope().count() >= BRICKS_FOR_ACCURACY;
    }

    private Stream<Verdict> whileThereWasHope() {
        return verdicts.stream().filter(verdict -> !verdict.risk().wasLostAlready());
    }

    public long count(Grade grade) {
        return verdicts.stream().filter(verdict -> verdict.grade() == grade).count();
    }

    /** Returns the inaccuracies, mistakes and blunders, in the order of play. */
    public List<Verdict> errors() {
        return verdicts.stream().filter(verdict -> verdict.grade().isError()).toList();
    }

    /** Returns the errors that were made while the game could still be saved, the costliest first. */
    public List<Verdict> errorsThatMattered() {
        return whileThereWasHope()
                .filter(verdict -> verdict.grade().isError())
                .sorted(Comparator.comparingDouble(error -> -error.loss()))
                .toList();
    }

    /** Returns up to three mistakes or blunders that mattered, the costliest first. */
    public List<Verdict> puzzles() {
        return apart(
                errorsThatMattered().stream()
                        .filter(error -> error.grade().isSerious())
                        .toList(),
                MOST_PUZZLES);
    }

    /** Returns the first few of some verdicts, skipping each that is within a few bricks of one already taken. */
    public static List<Verdict> apart(List<Verdict> candidates, int limit) {
        List<Verdict> taken = new ArrayList<>();
        for (Verdict next : candidates) {
            int number = next.turn().number();
            if (taken.size() < limit
                    && taken.stream()
                            .allMatch(other -> Math.abs(other.turn().number() - number) > SAME_ACCIDENT_BRICKS)) {
                taken.add(next);
            }
        }
        return taken;
    }
}
