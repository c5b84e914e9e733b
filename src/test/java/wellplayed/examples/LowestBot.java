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

    /** Adds the heights of the piece's cells, and 6 for each empty cell that is right under a filled one. */
    private static int cost(Placement place, Well after) {
        int cost = place.cells().stream().mapToInt(Cell::y).sum();
        for (int y = 0; y < after.height(); y++) {
            for (int x = 0; x < after.cols(); x++) {
                boolean isCovered = after.isFree(x, y) && !after.isFree(x, y + 1);
                cost += isCovered ? 6 : 0;
            }
        }
        return cost;
    }

    /** Speaks the Tetris Bot Protocol, so that {@code tetris match} can run it. */
    public static void main(String[] args) throws IOException {
        TbpBot.serve("Lowest", new LowestBot());
    }
}
