package wellplayed.tetris.records;

import java.util.List;

/**
 * How often a kind of error was made in each of some games, and whether that is changing.
 *
 * <p>There is a trend only if the older and the newer half of the games differ by two exact tests:
 *
 * <ol>
 *   <li>A binomial test asks whether there are enough errors. If nothing has changed, each error falls in the newer half
 *       with a chance that is that half's share of the bricks.
 *   <li>A permutation test asks whether there are enough games, because errors come in clusters, and one bad game has
 *       many. If nothing has changed, any half of the games could as well have been the newer one.
 * </ol>
 *
 * @param games the earliest first. The test tries every half of them, so there should be no more than about twenty
 */
public record Frequency(List<Count> games) {
    /** With fewer games than this, even the most extreme half is too likely to be chance. */
    public static final int GAMES_FOR_A_TREND = 10;

    /** This is stricter than the usual 5%, because a player has about ten habits, and each of them is tested. */
    private static final double SIGNIFICANCE = 0.01;

    private static final double RATE_BRICKS = 100;

    public long errors() {
        return games.stream().mapToLong(Count::errors).sum();
    }

    private long bricks() {
        return games.stream().mapToLong(Count::bricks).sum();
    }

    /** Returns the errors per 100 bricks. */
    public double rate() {
        return RATE_BRICKS * errors() / bricks();
    }

    public Frequency olderHalf() {
        return new Frequency(games.subList(0, games.size() / 2));
    }

    public Frequency newerHalf() {
        return new Frequency(games.subList(games.size() / 2, games.size()));
    }

    /** Runs the tests, which take up to a few milliseconds. */
    public Trend trend() {
        if (games.size() < GAMES_FOR_A_TREND) {
            return Trend.TOO_FEW_GAMES;
        }
        boolean isRarer = newerHalf().rate() < olderHalf().rate();
        if (binomialChance(isRarer ? newerHalf() : olderHalf()) > SIGNIFICANCE || permutationChance() > SIGNIFICANCE) {
            return Trend.NONE;
        }
        return isRarer ? Trend.RARER : Trend.COMMONER;
    }

    /** Returns the chance that a half gets so few of the errors, doubled since either half might have. */
    private double binomialChance(Frequency cleanerHalf) {
        double share = (double) cleanerHalf.bricks() / bricks();
        long errors = errors();
        // The chance of each count follows from the one before. It is kept as a logarithm, as it may be tiny.
        double logChance = errors * Math.log(1 - share);
        double sum = 0;
        for (long count = 0; count <= cleanerHalf.errors(); count++) {
            sum += Math.exp(logChance);
            logChance += Math.log((errors - count) * share / ((count + 1) * (1 - share)));
        }
        return 2 * sum;
    }

    /** Returns the share of all halves of the games that differ from the rest as much as the newer half does. */
    private double permutationChance() {
        long[] excesses = games.stream().mapToLong(this::excessOf).toArray();
        List<Count> newer = newerHalf().games();
        long distance = Math.abs(newer.stream().mapToLong(this::excessOf).sum());
        return (double) countChoices(excesses, 0, newer.size(), 0, distance)
                / countChoices(excesses, 0, newer.size(), 0, 0);
    }

    /** Returns a game's errors beyond those that its length would lead one to expect, scaled to a whole number. */
    private long excessOf(Count game) {
        return game.errors() * bricks() - errors() * game.bricks();
    }

    /** Counts the ways to add {@code left} of the values from an index on to a sum, and end at least so far from 0. */
    private static long countChoices(long[] values, int from, int left, long sum, long distance) {
        if (left == 0) {
            return Math.abs(sum) >= distance ? 1 : 0;
        }
        long count = 0;
        for (int i = from; i <= values.length - left; i++) {
            count += countChoices(values, i + 1, left - 1, sum + values[i], distance);
        }
        return count;
    }

    /** The errors of one kind in one game, and the length of that game. */
    public record Count(long errors, long bricks) {}

    /** Whether an error is becoming more or less frequent. */
    public enum Trend {
        TOO_FEW_GAMES,
        /** The halves differ by no more than chance would explain. */
        NONE,
        RARER,
        COMMONER
    }
}
