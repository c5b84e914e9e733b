package wellplayed.tetris.rules;

import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import wellplayed.tetris.brick.Shape;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * Everything that is fixed before a game's first move. The setup and the moves together determine the whole game.
 *
 * @param level the level to start from
 * @param well the rows that are filled at the start, in the form of {@link Well#toRows()}
 * @param queue the first bricks, after which the randomizer takes over
 */
public record Setup(
        RuleSet rules, Mode mode, int level, long seed, int rows, int cols, List<String> well, List<Shape> queue) {

    /** The visible rows of the standard well. */
    public static final int ROWS = 20;

    /** The columns of the standard well. */
    public static final int COLS = 10;

    private static final int MIN_SIZE = 4;
    private static final int MAX_SIZE = 40;
    private static final int MAX_QUEUE = 100_000;
    private static final Pattern ROW = Pattern.compile("[.GIOTLJSZ]*");

    /** Throws an {@link IllegalArgumentException}, with a message for the player, if the values are not valid. */
    public Setup {
        well = List.copyOf(well);
        queue = List.copyOf(queue);
        if (mode.rules().stream().noneMatch(allowed -> allowed.name().equals(rules.name()))) {
            throw Errors.invalid("error.setup.rules", mode.id(), rules);
        }
        if (mode.staysAtLevelOne() && level != 1) {
            throw Errors.invalid("error.setup.levelOne", mode.id(), level);
        }
        requireWithin("what.level", rules, level, 1, rules.topLevel());
        requireWithin("what.rows", rules, rows, MIN_SIZE, MAX_SIZE);
        requireWithin("what.cols", rules, cols, MIN_SIZE, MAX_SIZE);
        requireWithin("what.stack", rules, well.size(), 0, rows + Well.HIDDEN_ROWS);
        requireWithin("what.queue", rules, queue.size(), 0, MAX_QUEUE);
        for (String row : well) {
            if (row.length() != cols || !ROW.matcher(row).matches()) {
                throw Errors.invalid("error.setup.row", cols);
            }
        }
    }

    /** Returns the setup of a game at level 1 in an empty standard well. */
    public static Setup of(RuleSet rules, Mode mode, long seed) {
        return new Setup(rules, mode, 1, seed, ROWS, COLS, List.of(), List.of());
    }

    /** Returns a standard setup with the mode's default rules. */
    public static Setup of(Mode mode, long seed) {
        return of(mode.rules().get(0), mode, seed);
    }

    /** Returns the setup of the brief's game at its lowest speed. */
    public static Setup classic(long seed) {
        return of(RuleSet.CLASSIC, Mode.CLASSIC, seed);
    }

    public static long randomSeed() {
        return new Random().nextLong();
    }

    public Setup withLevel(int newLevel) {
        return new Setup(rules, mode, newLevel, seed, rows, cols, well, queue);
    }

    public Setup withSeed(long newSeed) {
        return new Setup(rules, mode, level, newSeed, rows, cols, well, queue);
    }

    public Setup withSize(int newRows, int newCols) {
        return new Setup(rules, mode, level, seed, newRows, newCols, well, queue);
    }

    public Setup withWell(List<String> newWell) {
        return new Setup(rules, mode, level, seed, rows, cols, newWell, queue);
    }

    public Setup withQueue(List<Shape> newQueue) {
        return new Setup(rules, mode, level, seed, rows, cols, well, newQueue);
    }

    /** Tells whether the game starts from an empty well of the standard size, with no preset bricks. */
    public boolean isStandard() {
        return rows == ROWS && cols == COLS && well.isEmpty() && queue.isEmpty();
    }

    private static void requireWithin(String whatKey, RuleSet rules, int value, int min, int max) {
        if (value < min || value > max) {
            throw Errors.invalid("error.range", Text.get(whatKey, rules), min, max, value);
        }
    }
}
