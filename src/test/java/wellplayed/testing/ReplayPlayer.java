package wellplayed.testing;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Well;

/**
 * Plays a plain game into a {@link ReplayScript}, with hard drops only. It works out the pieces, the holes and the
 * figures by itself, under TETR.IO's default options, and shares no code with the simulator that reads the result.
 */
public final class ReplayPlayer {
    private static final List<String> CLEARS = List.of("singles", "doubles", "triples", "quads");

    private final ReplayScript script;
    private final Well well = new Well(20, 10);
    private final Deque<Shape> queue = new ArrayDeque<>();
    private final Map<String, Integer> stats = new HashMap<>();
    private final long[] pieceState;
    private final long[] holeState;
    private int hole = -1;
    private int garbageDue;
    private int combo;
    private int chain;

    /** Starts a game. The seed is from 1 to 2147483646. */
    public ReplayPlayer(String player, int seed) {
        script = new ReplayScript(player).option("seed", seed);
        pieceState = new long[] {seed};
        holeState = new long[] {seed};
    }

    /** Stacks until this many lines are cleared in all. */
    public ReplayPlayer clear(int lines) {
        while (count("lines") < lines && hasRoom()) {
            place(bestPlace());
        }
        return this;
    }

    /** Places this many pieces. After every ten, this many rows of garbage rise, at most 8. */
    public ReplayPlayer stack(int pieces, int garbageRows) {
        for (int i = 1; i <= pieces && hasRoom(); i++) {
            garbageDue = i % 10 == 0 ? garbageRows : garbageDue;
            place(bestPlace());
        }
        return this;
    }

    /** Drops pieces where they spawn, until one has no room. */
    public ReplayScript topOut() {
        while (hasRoom()) {
            place(spawned());
        }
        return end("topout");
    }

    /** Ends the game, and records its figures and its board. */
    public ReplayScript end(String reason) {
        stats.forEach(script::stat);
        return script.board(well.toRows().toArray(String[]::new)).endsBy(reason);
    }

    private boolean hasRoom() {
        return well.fits(spawned(), 0, 0);
    }

    private TetrisBrick spawned() {
        if (queue.isEmpty()) {
            List<Shape> bag = new ArrayList<>(List.of(Shape.Z, Shape.L, Shape.O, Shape.S, Shape.I, Shape.J, Shape.T));
            for (int i = 6; i > 0; i--) {
                Collections.swap(bag, i, (int) (draw(pieceState) * (i + 1)));
            }
            queue.addAll(bag);
        }
        return queue.element().newBrick(4, 21);
    }

    private static double draw(long[] state) {
        state[0] = state[0] * 16807 % 2147483647;
        return (state[0] - 1) / 2147483646.0;
    }

    /** Returns the piece at the height of its spawn, above the place that leaves the best stack. */
    private TetrisBrick bestPlace() {
        TetrisBrick best = spawned();
        int lowestCost = Integer.MAX_VALUE;
        for (int choice = 0; choice < 44 && well.height() < 19; choice++) {
            TetrisBrick brick = spawned();
            brick.rotate(choice % 4);
            brick.move(choice / 4 - 5, 0);
            int cost = well.fits(brick, 0, 0) ? cost(brick.copy()) : Integer.MAX_VALUE;
            if (cost < lowestCost) {
                lowestCost = cost;
                best = brick;
            }
        }
        return best;
    }

    private int cost(TetrisBrick brick) {
        Well after = well.copy();
        brick.move(0, -after.dropDistance(brick));
        after.place(brick);
        after.removeFullRows();
        int cost = 0;
        long covered = 0;
        for (int y = after.height() - 1; y >= 0; y--) {
            cost += 4 * Long.bitCount(covered & ~after.mask(y));
            covered |= after.mask(y);
            cost += 3 * Long.bitCount(covered) + Long.bitCount((covered ^ covered >> 1) & 0x1FF);
        }
        return cost + brick.getCells().get(0).y();
    }

    private void place(TetrisBrick brick) {
        int shift = brick.getX() - 4;
        int distance = well.dropDistance(brick);
        brick.move(0, -distance);
        well.place(brick);
        queue.remove();
        List<Well.Row> rows = well.removeFullRows();
        add("piecesplaced", 1);
        add("score", 2 * distance);
        if (rows.isEmpty()) {
            combo = 0;
            takeGarbage(garbageDue);
            garbageDue = 0;
        } else {
            score(rows);
        }
        String turn = List.of("", "cw", "flip", "ccw").get(brick.getFacing().ordinal());
        script.waitFor(21).keys(turn + (shift < 0 ? " left*" : " right*") + Math.abs(shift) + " drop");
    }

    private void takeGarbage(int rows) {
        if (rows == 0) {
            return;
        }
        for (int row = 0; row < rows; row++) {
            double draw = draw(holeState);
            hole = hole < 0 ? (int) (draw * 10) : hole;
            well.raise(hole);
        }
        script.garbage(rows, hole);
        add("garbage/received", rows);
        draw(holeState);
        hole = (int) (draw(holeState) * 10);
    }

    private void score(List<Well.Row> rows) {
        int lines = rows.size();
        boolean allClear = well.height() == 0;
        chain = lines == 4 ? chain + 1 : 0;
        double attack = ((lines == 4 ? 4 : lines - 1) + (chain > 1 ? 1 : 0)) * (1 + 0.25 * combo);
        int sent = (int) Math.max(attack, combo >= 2 ? Math.log(1 + 1.25 * combo) : 0) + (allClear ? 10 : 0);
        int points = chain > 1 ? 1200 : List.of(100, 300, 500, 800).get(lines - 1);
        add("score", points + 50 * combo + (allClear ? 3500 : 0));
        add("lines", lines);
        add("clears/" + CLEARS.get(lines - 1), 1);
        add("clears/allclear", allClear ? 1 : 0);
        add("garbage/attack", sent);
        add("garbage/sent", sent);
        rows.forEach(row -> add("garbage/cleared", row.colors().contains(Well.GARBAGE) ? 1 : 0));
        stats.merge("topcombo", ++combo, Math::max);
        stats.merge("topbtb", chain, Math::max);
    }

    private void add(String stat, int amount) {
        stats.merge(stat, amount, Integer::sum);
    }

    private int count(String stat) {
        return stats.getOrDefault(stat, 0);
    }
}
