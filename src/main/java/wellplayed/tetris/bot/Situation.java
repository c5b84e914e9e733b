package wellplayed.tetris.bot;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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

/** An immutable snapshot of what a player can know when a brick spawns. It holds no hidden information. */
public final class Situation {
    /** The usual heavy attack, which is a back-to-back Tetris or T-spin double. */
    private static final int ROWS_ASSUMED = 5;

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

    /** Returns the current situation of a game, which must not be over. */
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

    /**
     * Creates a versus situation from the data of the Tetris Bot Protocol. Its own rules, which we read as modern, have
     * no half turns. Internal.
     */
    public static Situation fromProtocol(
            RuleSet rules, Well well, List<Shape> queue, Optional<Shape> hold, Streak streak) {
        Counters counters = new Counters(true, streak, 0, 0, 0, Integer.MAX_VALUE);
        boolean halfTurns = !rules.equals(RuleSet.MODERN);
        return new Situation(Setup.of(rules, Mode.VERSUS, 0), well.copy(), queue, hold, counters, halfTurns);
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

    /** Returns how many consecutive bricks, up to the last one, have cleared lines. */
    public int combo() {
        return counters.streak().combo();
    }

    /** Tells whether the next Tetris or spin clear would be back to back. */
    public boolean isBackToBackReady() {
        return counters.streak().isBackToBackReady();
    }

    /** Returns the placements of the falling brick, followed by those of the brick that hold would bring in. */
    public List<Placement> placements() {
        return placements(newGenerator());
    }

    MoveGenerator newGenerator() {
        return new MoveGenerator(rules(), rows(), halfTurns);
    }

    List<Placement> placements(MoveGenerator generator) {
        return shapes().stream()
                .flatMap(shape -> mode().isPractice()
                        ? generator.listLifted(well, shape).stream()
                        : generator.list(well, shape, combo() > 0).stream())
                .toList();
    }

    /** Returns the falling brick's shape, followed by the shape that hold would bring in if that is different. */
    public List<Shape> shapes() {
        Optional<Shape> other = hold.or(() -> queue.stream().skip(1).findFirst())
                .filter(shape -> counters.canHold() && !queue.isEmpty());
        return Stream.concat(queue.stream().limit(1), other.stream()).distinct().toList();
    }

    /**
     * Returns the bricks of the current bag that have been dealt, which are the last few in view. A preset queue need not
     * follow the bags: if one of those bricks repeats, a new bag begins. Internal.
     */
    public Set<Shape> dealtFromThisBag() {
        int dealt = counters.locked() + (hold.isPresent() ? 1 : 0) + queue.size();
        int fromThisBag = dealt % Shape.ALL.size();
        Set<Shape> seen = EnumSet.noneOf(Shape.class);
        seen.addAll(queue.subList(Math.max(0, queue.size() - fromThisBag), queue.size()));
        return seen.size() == fromThisBag ? seen : Set.of();
    }

    /** Returns the situation after a placement. No new preview is added. Internal. */
    public Situation after(Placement placement) {
        List<Shape> rest = new ArrayList<>(queue);
        Shape falling = rest.remove(0);
        boolean swaps = placement.shape() != falling;
        if (swaps && hold.isEmpty()) {
            rest.remove(0);
        }
        Well next = well.copy();
        next.place(placement.brick());
        List<Well.Row> cleared = next.removeFullRows();
        Counters later = counters.after(rules(), cleared, placement.spin(), next.height() == 0);
        return new Situation(setup, next, rest, swaps ? Optional.of(falling) : hold, later, halfTurns);
    }

    /** Returns this situation with a brick added to the end of the queue. Internal. */
    public Situation with(Shape newBrick) {
        List<Shape> longer = Stream.concat(queue.stream(), Stream.of(newBrick)).toList();
        return new Situation(setup, well, longer, hold, counters, halfTurns);
    }

    /** Returns this situation with the queue cut to at most that many bricks. Internal. */
    public Situation limitedTo(int bricks) {
        return new Situation(setup, well, queue.stream().limit(bricks).toList(), hold, counters, halfTurns);
    }

    /** Returns this situation with the garbage that a {@linkplain Objective#BLIND blind} bot assumes to be waiting. Internal. */
    public Situation blind() {
        Counters assumed = new Counters(
                counters.canHold, counters.streak, counters.locked, ROWS_ASSUMED, counters.toDig, counters.rowsLeft);
        return new Situation(setup, well, queue, hold, assumed, halfTurns);
    }

    /** Returns this situation with the well's full rows removed, which only a given or painted well has. Internal. */
    public Situation withoutFullRows() {
        Well cleared = well.copy();
        cleared.removeFullRows();
        return new Situation(setup, cleared, queue, hold, counters, halfTurns);
    }

    /** Returns the bot's objective in this mode. Internal. */
    public Objective objective() {
        return Objective.of(setup);
    }

    /** Returns the state that is not in the well, the queue or the hold. Internal. */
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
     * The state of a situation besides its well, queue and hold. Internal.
     *
     * @param locked how many bricks have locked
     * @param waiting how many rows of garbage are waiting to rise
     * @param toDig how many of the lowest rows are garbage in Dig mode
     * @param rowsLeft how many more lines, or garbage rows in Dig mode, finish the game
     */
    public record Counters(boolean canHold, Streak streak, int locked, int waiting, int toDig, int rowsLeft) {
        Counters after(RuleSet rules, List<Well.Row> cleared, Spin spin, boolean perfect) {
            int dug = (int) cleared.stream().filter(row -> row.y() < toDig).count();
            int left = rowsLeft - (toDig > 0 ? dug : cleared.size());
            Streak later = streak.after(rules.scoring(), cleared.size(), spin, perfect);
            return new Counters(rules.has(Property.HOLD), later, locked + 1, waiting, toDig - dug, left);
        }
    }
}
