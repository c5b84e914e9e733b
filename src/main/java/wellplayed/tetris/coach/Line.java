package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import wellplayed.tetris.bot.Ending;
import wellplayed.tetris.search.Placement;

/** Some placements of the bricks in view, with the endings that they lead to. Each is played when it is first needed. */
final class Line {
    private final List<Placement> placements;
    private final IntFunction<Ending> playOn;
    private final List<Ending> endings = new ArrayList<>();

    /** {@code playOn} plays on from the placements, through the future with the given number. */
    Line(List<Placement> placements, IntFunction<Ending> playOn) {
        this.placements = placements;
        this.playOn = playOn;
    }

    List<Placement> placements() {
        return placements;
    }

    Ending ending(int future) {
        while (endings.size() <= future) {
            endings.add(playOn.apply(endings.size()));
        }
        return endings.get(future);
    }
}
