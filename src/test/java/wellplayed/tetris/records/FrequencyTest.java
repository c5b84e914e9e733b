package wellplayed.tetris.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.records.Frequency.Count;
import wellplayed.tetris.records.Frequency.Trend;

class FrequencyTest {
    private static Trend trendOf(int... errors) {
        return new Frequency(IntStream.of(errors)
                        .mapToObj(count -> new Count(count, 100))
                        .toList())
                .trend();
    }

    @Test
    void aChangeInMostGamesIsATrend() {
        assertThat(trendOf(6, 5, 7, 4, 6, 1, 2, 0, 1, 2)).isEqualTo(Trend.RARER);
        assertThat(trendOf(1, 0, 2, 1, 3, 0, 1, 4, 2, 5, 6, 4, 5, 7)).isEqualTo(Trend.COMMONER);
    }

    @Test
    void aFewGamesOrOneBadGameAreNoTrend() {
        assertThat(trendOf(9, 9, 9, 9, 0, 0, 0, 0)).isEqualTo(Trend.TOO_FEW_GAMES);
        assertThat(trendOf(1, 1, 1, 1, 1, 1, 1, 1, 1, 60)).isEqualTo(Trend.NONE);
    }

    @Test
    void longerGamesAtTheSameRateAreNoTrend() {
        List<Count> games = IntStream.rangeClosed(1, 20)
                .mapToObj(n -> new Count(n, 50L * n))
                .toList();
        assertThat(new Frequency(games).trend()).isEqualTo(Trend.NONE);
    }

    @Test
    void oneTopOutInEachGameIsNoTrendJustBecauseTheGamesHaveGrownALittle() {
        List<Count> games =
                IntStream.range(0, 12).mapToObj(n -> new Count(1, 40 + n)).toList();
        assertThat(new Frequency(games).trend()).isEqualTo(Trend.NONE);
    }

    @Test
    void aPlayerWhoDoesNotChangeIsHardlyEverToldOfATrend() {
        Random random = new Random(1);
        long trends = Stream.generate(() ->
                        Stream.generate(() -> clusteredGame(random)).limit(14).toList())
                .limit(1000)
                .filter(games -> new Frequency(games).trend() != Trend.NONE)
                .count();
        assertThat(trends).isLessThan(20);
    }

    /** Returns a game of any length, which is now and then a very bad one. */
    private static Count clusteredGame(Random random) {
        int bricks = 30 + random.nextInt(300);
        double rate = random.nextInt(5) == 0 ? 0.15 : 0.02;
        return new Count(random.doubles(bricks).filter(chance -> chance < rate).count(), bricks);
    }
}
