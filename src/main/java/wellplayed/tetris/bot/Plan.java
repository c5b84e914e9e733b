package wellplayed.tetris.bot;

import java.util.List;
import wellplayed.tetris.search.Placement;

/**
 * The best line of play that a search found.
 *
 * @param line a placement for each brick that is known, unless the game ends sooner
 * @param value its worth by the search's weights
 * @param nodes how many positions the search judged
 */
public record Plan(List<Placement> line, int value, long nodes) {
    public Placement first() {
        return line.get(0);
    }
}
