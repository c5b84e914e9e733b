package wellplayed.tetris.bot;

import java.util.List;
import wellplayed.tetris.search.Placement;

/**
 * The best sequence of placements that a search found.
 *
 * @param line a placement for each known brick, or fewer if the game ends sooner
 * @param value the sequence's score under the search's weights
 * @param nodes how many positions the search evaluated
 */
public record Plan(List<Placement> line, int value, long nodes) {
    public Placement first() {
        return line.get(0);
    }
}
