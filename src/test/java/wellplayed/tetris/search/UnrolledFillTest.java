package wellplayed.tetris.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.RotationSystem;

class UnrolledFillTest {
    private static Bitboard caves(Random random) {
        long[] rows = new long[random.nextInt(12)];
        boolean isSparse = random.nextBoolean();
        Arrays.setAll(rows, y -> random.nextInt(1023) & (isSparse ? random.nextInt(1024) : -1));
        return Bitboard.of(rows, 0);
    }

    @Test
    void findsWhatTheTablesFind() {
        Random random = new Random(19);
        for (RotationSystem system : RotationSystem.values()) {
            for (Shape shape : Shape.ALL) {
                for (int options = 0; options < 4; options++) {
                    boolean tellsSpins = options > 1;
                    FloodFill.Selector tables =
                            new FloodFill.Selector(shape, system, options % 2 == 1, tellsSpins, Integer.MAX_VALUE);
                    FloodFill.Selector unrolled =
                            new FloodFill.Selector(shape, system, options % 2 == 1, tellsSpins, 1);
                    for (int i = 0; i < 400; i++) {
                        Bitboard board = caves(random);
                        assertThat(resultOf(unrolled.run(board, 4, 19), tellsSpins))
                                .as("%s %s, options %d, board %d", system, shape, options, i)
                                .isEqualTo(resultOf(tables.run(board, 4, 19), tellsSpins));
                    }
                }
            }
        }
    }

    private static List<Long> resultOf(FloodFill fill, boolean tellsSpins) {
        List<Long> words = new ArrayList<>(List.of((long) fill.lockCount()));
        for (int slice = 0; slice < fill.slices.length; slice++) {
            words.add(fill.lockPositions()[slice]);
            if (tellsSpins) {
                words.addAll(List.of(fill.straightArrivals(slice), fill.stuck(slice)));
            }
        }
        return words;
    }
}
