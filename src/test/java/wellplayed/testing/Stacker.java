package wellplayed.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.rules.Well;

/** A plain player for tests and benchmarks: it drops each brick where the stack stays low and whole. */
public final class Stacker {
    private Stacker() {}

    /** Returns the turns and shifts, and then the hard drop, for the falling brick. */
    public static List<Integer> plan(TetrisGame game) {
        Well well = game.getWell();
        List<Integer> best = List.of(TetrisGame.HARD_DROP);
        double lowest = Double.MAX_VALUE;
        for (int turns = 0; turns < 4; turns++) {
            for (int shift = -5; shift <= 5; shift++) {
                TetrisBrick brick = game.getFallingBrick().orElseThrow();
                brick.rotate(turns);
                brick.move(shift, 0);
                double cost = well.fits(brick, 0, 0) ? cost(well.copy(), brick) : Double.MAX_VALUE;
                if (cost < lowest) {
                    lowest = cost;
                    best = new ArrayList<>(Collections.nCopies(turns, TetrisGame.ROTATE));
                    best.addAll(Collections.nCopies(Math.abs(shift), shift < 0 ? TetrisGame.LEFT : TetrisGame.RIGHT));
                    best.add(TetrisGame.HARD_DROP);
                }
            }
        }
        return best;
    }

    /** Plays so many bricks, or to the end, with a pause of some steps before each key. */
    public static TetrisGame play(TetrisGame game, int bricks, int stepsPerKey) {
        for (int brick = 0; brick < bricks && !game.isOver(); brick++) {
            for (int move : plan(game)) {
                for (int step = 0; step < stepsPerKey; step++) {
                    Controller.NOBODY.step(game);
                }
                game.makeMove(move);
            }
        }
        return game;
    }

    private static double cost(Well well, TetrisBrick brick) {
        brick.move(0, -well.dropDistance(brick));
        well.place(brick);
        double cost =
                4.5 * brick.getCells().stream().mapToInt(Cell::y).average().orElseThrow();
        cost -= 3.4 * well.removeFullRows().size();
        long above = 0;
        long covered = 0;
        int[] depths = new int[well.cols()];
        for (int y = well.rows(); y >= 0; y--) {
            long row = well.mask(y);
            long walled = row << 1 | 1 | 1L << well.cols() + 1;
            cost += 3.2 * Long.bitCount(walled ^ walled >> 1)
                    + 9.3 * Long.bitCount(row ^ above)
                    + 7.9 * Long.bitCount(covered & ~row);
            for (int x = 0; x < depths.length; x++) {
                depths[x] = (walled >> x & 7) == 5 ? depths[x] + 1 : 0;
                cost += 3.4 * depths[x];
            }
            covered |= row;
            above = row;
        }
        return cost + 9.3 * (well.cols() - Long.bitCount(above));
    }
}
