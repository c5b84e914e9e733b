package wellplayed.tetris.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Randomizer;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.search.Bitboard;

/**
 * One guess at what a player cannot see yet. It is drawn from the {@link Situation} and a seed alone, so it says nothing
 * about what really came. Internal.
 *
 * @param bricks the bricks that follow the previews
 * @param attacks for each of those bricks, the rows that a rival sends while it falls
 * @param holes the columns of the holes in the garbage that rises, in turn. Neighbours in the list differ
 */
public record Future(List<Shape> bricks, List<Integer> attacks, List<Integer> holes) {
    /** A rival's attacks, of which each brick draws one. They average 0.3 rows. */
    private static final int[] ATTACKS = {1, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};

    /** More holes than any play-on needs: the longest dig has fewer rows. */
    private static final int HOLES = Mode.DIG100.goal().amount() + 1;

    /** Deals a future. A rival attacks in it only if {@code isUnderFire}, and the mode has one. */
    public static Future of(Situation situation, int length, long seed, boolean isUnderFire) {
        SeededRandom random = SeededRandom.forBricks(seed);
        Randomizer randomizer = situation.rules().randomizer();
        List<Shape> bricks = new ArrayList<>(randomizer.deal(random));
        if (randomizer == Randomizer.BAGS) {
            bricks.removeAll(situation.dealtFromThisBag());
        }
        while (bricks.size() < length) {
            bricks.addAll(randomizer.deal(random));
        }
        boolean isAttacked = isUnderFire && situation.mode().hasRival();
        Stream<Integer> attacks = Stream.generate(() -> isAttacked ? ATTACKS[random.nextInt(ATTACKS.length)] : 0);
        Stream<Integer> holes = Stream.iterate(
                random.nextInt(Bitboard.WIDTH),
                last -> (last + 1 + random.nextInt(Bitboard.WIDTH - 1)) % Bitboard.WIDTH);
        return new Future(
                List.copyOf(bricks.subList(0, length)),
                attacks.limit(length).toList(),
                holes.limit(HOLES).toList());
    }

    /** Returns the rows that the rival sends after that many bricks of a play-on. */
    int attackAt(int placed) {
        return placed < attacks.size() ? attacks.get(placed) : 0;
    }

    /** Returns the hole of the garbage that rises then. It changes only with each attack, so that all lines share it. */
    int holeAt(int placed) {
        return holes.get(
                (int) attacks.stream().limit(placed).filter(rows -> rows > 0).count());
    }
}
