package wellplayed.tetris.bot;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Streak;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.MoveGenerator;
import wellplayed.tetris.search.Placement;

/** All that a player knows when a brick appears, and nothing more. It does not change. */
public final class Situation {
    private final Setup setup;
    private final Well well;
    private final List<Shape> queue;
    private final Optional<Shape> hold;
    private final Counters counters;
    private final boolean halfTurns;

    private Situation(
            Setup setup, Well well, List<Shape> queue, Optional<Shape> hold, Counters counters, boolean halfTurns) {
        this.setup = setup;
        this.well = well;
        this.queue = List.copyOf(queue);
        this.hold = hold;
        this.counters = counters;
        this.halfTurns = halfTurns;
    }

    /** Looks at a game that is not over. */
    public static Situation of(TetrisGame game) {
        List<Shape> queue = new ArrayList<>(game.getNext());
        queue.add(0, game.getFallingBrick().orElseThrow().getShape());
        Tally tally = game.getTally();
        Setup played = game.getSetup();
        boolean countsRows = played.mode().isRace() || played.mode().goal().measure() == Goal.Measure.LINES;
        Counters counters = new Counters(
                game.canHold(),
                tally.streak(),
                tally.bricks(),
                game.getWaitingGarbage(),
                game.getRowsToDig(),
                countsRows ? (int) tally.remaining() : Integer.MAX_VALUE);
        return new Situation(
                Setup.of(played.rules(), played.mode(), 0), game.getWell(), queue, game.getHeld(), counters, true);
    }

    /** Makes a situation of versus as the bot protocol tells it, without half turns. Internal. */
    public static Situation told(Well well, List<Shape> queue, Optional<Shape> hold, Streak streak) {
        Counters counters = new Counters(true, streak, 0, 0, 0, Integer.MAX_VALUE);
        return new Situation(Setup.of(Mode.VERSUS, 0), well.copy(), queue, hold, counters, false);
    }

    public RuleSet rules() {
        return setup.rules();
    }

    public Mode mode() {
        return setup.mode();
    }

    /** Returns a copy of the well. */
    public Well well() {
        return well.copy();
    }

    /** Returns the falling brick, and then the previews. */
    public List<Shape> queue() {
        return queue;
    }

    public Optional<Shape> hold() {
        return hold;
    }

    /** Returns how many bricks in an unbroken run, up to the last one, have cleared lines. */
    public int combo() {
        return counters.streak().combo();
    }

    /** Tells whether a hard clear would be back to back. */
    public boolean isBackToBackReady() {
        return counters.streak().isBackToBackReady();
    }

    /** Returns where the falling brick can lock, and then where the one that a hold would bring can. */
    public List<Placement> placements() {
        return placements(new MoveGenerator(rules(), rows(), halfTurns));
    }

    List<Placement> placements(MoveGenerator generator) {
        return shapes().stream()
                .flatMap(shape -> generator.list(well, shape).stream())
                .toList();
    }

    /** Returns the falling brick's shape, and the one that a hold would bring if that is another. */
    public List<Shape> shapes() {
        Optional<Shape> other = hold.or(() -> queue.stream().skip(1).findFirst())
                .filter(shape -> counters.canHold() && !queue.isEmpty());
        return Stream.concat(queue.stream().limit(1), other.stream()).distinct().toList();
    }

    /** Returns the situation after a placement, in which no new brick is known yet. Internal. */
    public Situation after(Placement placement) {
        List<Shape> rest = new ArrayList<>(queue);
        Shape falling = rest.remove(0);
        boolean swaps = placement.shape() != falling;
        if (swaps && hold.isEmpty()) {
            rest.remove(0);
        }
        Well next = well.copy();
        next.place(placement.brick());
        Counters later = counters.after(next.removeFullRows(), placement.spin(), rules().has(Property.HOLD));
        return new Situation(setup, next, rest, swaps ? Optional.of(falling) : hold, later, halfTurns);
    }

    /** Returns the situation with one more brick known. Internal. */
    public Situation with(Shape newBrick) {
        List<Shape> longer = Stream.concat(queue.stream(), Stream.of(newBrick)).toList();
        return new Situation(setup, well, longer, hold, counters, halfTurns);
    }

    /** Returns the situation as a player sees it who looks at no more than so many bricks. Internal. */
    public Situation seeing(int bricks) {
        return new Situation(setup, well, queue.stream().limit(bricks).toList(), hold, counters, halfTurns);
    }

    /** Returns what the mode is played for. Internal. */
    public Objective objective() {
        return Objective.of(setup);
    }

    /** Returns the counts that are not in the well or the queue. Internal. */
    public Counters counters() {
        return counters;
    }

    int rows() {
        return well.rows();
    }

    boolean hasHalfTurns() {
        return halfTurns;
    }

    /**
     * The rest of a situation. Internal.
     *
     * @param locked the bricks that have locked
     * @param waiting the rows of garbage that wait to rise
     * @param toDig the lowest rows that are a dig's garbage
     * @param rowsLeft the lines, or in a dig the rows of garbage, that end the game
     */
    public record Counters(boolean canHold, Streak streak, int locked, int waiting, int toDig, int rowsLeft) {
        Counters after(List<Well.Row> cleared, Spin spin, boolean hasHold) {
            int dug = (int) cleared.stream().filter(row -> row.y() < toDig).count();
            int left = rowsLeft - (toDig > 0 ? dug : cleared.size());
            return new Counters(hasHold, streak.after(cleared.size(), spin), locked + 1, waiting, toDig - dug, left);
        }
    }
}
