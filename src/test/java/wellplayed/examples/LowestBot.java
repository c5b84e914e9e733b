package wellplayed.examples;

import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.tbp.TbpBot;

/** A bot that places each piece as low as it can, and avoids making holes. */
public final class LowestBot implements Strategy {
    @Override
    public Placement choose(Situation situation) {
        return Collections.min(
                situation.placements(),
                Comparator.comparingInt(place -> cost(place, place.appliedTo(situation.well()))));
    }

    private static int cost(Placement place, Well after) {
        int cost = place.cells().stream().mapToInt(Cell::y).sum();
        for (int y = 0; y < after.height(); y++) {
            cost += 6 * Long.bitCount(after.mask(y + 1) & ~after.mask(y));
        }
        return cost;
    }

    /** Speaks the Tetris Bot Protocol, so that {@code tetris match} can run it. */
    public static void main(String[] args) throws IOException {
        TbpBot.serve("Lowest", new LowestBot());
    }
}
