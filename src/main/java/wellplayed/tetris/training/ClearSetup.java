package wellplayed.tetris.training;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.FieldFile;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.opener.Opener;
import wellplayed.tetris.opener.OpenerBook;
import wellplayed.tetris.opener.Payoff;
import wellplayed.tetris.opener.Piece;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Arrangement;
import wellplayed.tetris.search.Assembly;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.search.PerfectClear;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * A board from which to make perfect clears, and the queues that may come.
 *
 * @param id the name under which the player's tries are stored
 * @param height the rows to clear, any full ones included
 * @param pattern a {@link QueuePattern}
 */
public record ClearSetup(String id, String name, List<String> stack, int height, String pattern) {
    /** A pattern that gives no perfect clear in this many queues is taken to have none. */
    private static final int MOST_DEALS = 20_000;

    /** Returns each of the book's setups for a perfect clear, and then the empty board. */
    public static List<ClearSetup> all() {
        Map<String, ClearSetup> byName = new LinkedHashMap<>();
        OpenerBook.all().stream()
                .filter(opener -> opener.payoffs().contains(Payoff.PC))
                .map(ClearSetup::afterFirstBag)
                .forEach(setup -> byName.putIfAbsent(setup.name, setup));
        ClearSetup empty =
                new ClearSetup("clear:empty", Text.get("clear.empty"), List.of(), PerfectClear.USUAL_HEIGHT, "*p7,*p4");
        return Stream.concat(byName.values().stream(), Stream.of(empty)).toList();
    }

    /** The first bag stands, except for a brick that is kept. That one comes before the second bag. */
    private static ClearSetup afterFirstBag(Opener opener) {
        Well well = new Well(Setup.ROWS, Setup.COLS);
        List<Shape> kept = new ArrayList<>(Shape.ALL);
        for (Piece piece : opener.pieces(Piece.Role.FIRST_BAG)) {
            well.place(piece.above(0).brick());
            kept.remove(piece.shape());
        }
        String held = Notation.formatQueue(kept);
        String name = held.isEmpty() ? opener.name() : Text.get("clear.keeping", opener.name(), held);
        String pattern = held.isEmpty() ? "*p4" : held + ",*p4";
        return new ClearSetup("clear:" + opener.name() + ":" + held, name, well.toRows(), Payoff.PC.lines(), pattern);
    }

    /**
     * Returns the setup of a player's own board, with queues from new bags.
     *
     * @throws IllegalArgumentException with a message for the player, if the board cannot have a perfect clear
     */
    public static ClearSetup of(FieldFile field) {
        int height = field.height().orElseGet(() -> PerfectClear.usualHeight(field.well()));
        PerfectClear search = new PerfectClear(field.well(), height, true, Movement.SRS);
        if (search.bricksNeeded() == 0) {
            throw Errors.invalid("error.clear.unfillable", height);
        }
        int bag = Shape.ALL.size();
        int bricks = search.bricksUsable();
        String pattern = "*p7,".repeat((bricks - 1) / bag) + "*p" + ((bricks - 1) % bag + 1);
        List<String> stack = search.startingWell().toRows();
        String id =
                "clear:" + search.rowsToClear() + ":" + String.join("/", stack).replaceAll("[A-Z]", "G");
        return new ClearSetup(id, Text.get("clear.own"), stack, search.rowsToClear(), pattern);
    }

    /** Returns the same board with other queues. Their tries are kept apart, since they may be far easier. */
    public ClearSetup withPattern(String other) {
        boolean isSame = QueuePattern.oneLine(other).equalsIgnoreCase(pattern);
        return new ClearSetup(
                isSame ? id : id + ":" + QueuePattern.oneLine(other).hashCode(), name, stack, height, other);
    }

    public Well well() {
        return new Arrangement(stack, List.of()).start();
    }

    public PerfectClear search(Movement movement, boolean hold) {
        return new PerfectClear(well(), height, hold, movement);
    }

    /**
     * Draws a queue that has a perfect clear, and returns it with a solution.
     *
     * @throws IllegalArgumentException with a message for the player, if the pattern is invalid or has no such queue
     */
    public Solvable deal(RuleSet rules, Random random, BooleanSupplier isCancelled) {
        QueuePattern queues = QueuePattern.parse(pattern);
        PerfectClear search = search(Movement.of(rules), true);
        for (int tries = 0; tries < MOST_DEALS && !isCancelled.getAsBoolean(); tries++) {
            Deal deal = new Deal(Optional.empty(), queues.random(random));
            Optional<Plan> plan = solve(search, deal, rules);
            if (plan.isPresent()) {
                return new Solvable(deal, plan.get());
            }
        }
        throw Errors.invalid("error.clear.noQueue", search.bricksNeeded());
    }

    /** Returns a way in which the bricks that are left can still empty the board, once so many lines have cleared. */
    public Optional<Plan> wayOn(Well now, int lines, Deal left, RuleSet rules) {
        return IntStream.rangeClosed(Math.max(1, now.height()), height - lines)
                .mapToObj(rows -> solve(new PerfectClear(now, rows, true, Movement.of(rules)), left, rules))
                .flatMap(Optional::stream)
                .findFirst();
    }

    private static Optional<Plan> solve(PerfectClear search, Deal bricks, RuleSet rules) {
        return search.find(bricks.asQueue()).map(line -> {
            Assembly start = Assembly.of(
                    Arrangement.of(search.startingWell(), line),
                    Movement.of(rules).newGenerator());
            return Plan.of(start, bricks).orElseThrow();
        });
    }

    /** A queue that has a perfect clear, and one way to make it. */
    public record Solvable(Deal deal, Plan solution) {}
}
