package wellplayed.tetris.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;

/**
 * The grid that bricks fall into. x counts columns from the left, and y counts rows up from the floor. Each row is
 * stored twice: as colours for drawing, and as a bit mask for fast collision tests. There is no ceiling.
 *
 * <pre>
 * y = 2   . . . . . . . . . .    height() is 2
 * y = 1   T T T . . . . . . .    isFree(0, 0) is true, though that cell is a hole
 * y = 0   . T . . . . . . O O    isFree(-1, 0) is false: the walls and the floor are not free
 * x =     0 1 2 3 4 5 6 7 8 9    mask(1) is 0b111
 * </pre>
 *
 * <p>A game and a {@code Situation} hand out copies of their wells, so a bot may change those as it likes.
 */
public final class Well implements Playfield {
    /** The colour of a cell that is not filled. */
    public static final int EMPTY = -1;

    /** The colour of a garbage cell. The bricks' colours are 0 to 6. */
    public static final int GARBAGE = 7;

    /** How many rows above the visible ones the stack may reach. */
    public static final int HIDDEN_ROWS = 20;

    /** Extra rows for a brick that locks on the highest stack, or garbage that lifts it. Either ends the game. */
    private static final int SPARE_ROWS = 8;

    private final int rows;
    private final int cols;
    private final int[][] colors;
    private final long[] masks;

    /** Creates an empty well with this many visible rows and columns. */
    public Well(int rows, int cols) {
        this.rows = rows;
        this.cols = cols;
        this.masks = new long[rows + HIDDEN_ROWS + SPARE_ROWS];
        this.colors = new int[masks.length][cols];
        clear();
    }

    public Well copy() {
        Well copy = new Well(rows, cols);
        System.arraycopy(masks, 0, copy.masks, 0, masks.length);
        Arrays.setAll(copy.colors, y -> colors[y].clone());
        return copy;
    }

    /** Returns the number of visible rows. */
    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    /** Converts y, which counts up from the floor, to the brief's row, which counts down from the top, and back. */
    public int flipRow(int rowOrY) {
        return rows - 1 - rowOrY;
    }

    /** Returns a cell's colour, or {@link #EMPTY}. */
    public int colorAt(int x, int y) {
        return y < colors.length ? colors[y][x] : EMPTY;
    }

    /** Returns a row as a bit mask, in which bit x is set if column x is filled. */
    public long mask(int y) {
        return y < masks.length ? masks[y] : 0;
    }

    @Override
    public boolean isFree(int x, int y) {
        return x >= 0 && x < cols && y >= 0 && (mask(y) >>> x & 1) == 0;
    }

    /** Tells whether the brick would cover only free cells if it were moved right and up by these amounts. */
    public boolean fits(TetrisBrick brick, int right, int up) {
        for (int i = 0; i < TetrisBrick.SIZE; i++) {
            if (!isFree(brick.getCellX(i) + right, brick.getCellY(i) + up)) {
                return false;
            }
        }
        return true;
    }

    /** Returns how many rows the brick can fall. */
    public int dropDistance(TetrisBrick brick) {
        int distance = 0;
        while (fits(brick, 0, -distance - 1)) {
            distance++;
        }
        return distance;
    }

    /** Returns the number of rows from the floor to the highest filled cell. */
    public int height() {
        int height = masks.length;
        while (height > 0 && masks[height - 1] == 0) {
            height--;
        }
        return height;
    }

    /** Sets every cell to {@link #EMPTY}. */
    public void clear() {
        Arrays.fill(masks, 0);
        for (int[] row : colors) {
            Arrays.fill(row, EMPTY);
        }
    }

    /** Sets a cell to a colour or to {@link #EMPTY}. A cell above the stored rows is ignored. */
    public void set(int x, int y, int color) {
        if (y < masks.length) {
            colors[y][x] = color;
            masks[y] = color == EMPTY ? masks[y] & ~(1L << x) : masks[y] | 1L << x;
        }
    }

    /** Fills the cells that the brick covers with its colour. */
    public void place(TetrisBrick brick) {
        for (int i = 0; i < TetrisBrick.SIZE; i++) {
            set(brick.getCellX(i), brick.getCellY(i), brick.getColorNumber());
        }
    }

    /** Removes the full rows and moves the rows above them down. Returns the removed rows, lowest first. */
    public List<Row> removeFullRows() {
        List<Row> removed = new ArrayList<>(0);
        long full = (1L << cols) - 1;
        for (int y = height() - 1; y >= 0; y--) {
            if (masks[y] == full) {
                removed.add(0, new Row(y, Arrays.stream(colors[y]).boxed().toList()));
                removeRow(y);
            }
        }
        return removed;
    }

    private void removeRow(int y) {
        int top = masks.length - 1;
        int[] spare = colors[y];
        System.arraycopy(colors, y + 1, colors, y, top - y);
        System.arraycopy(masks, y + 1, masks, y, top - y);
        Arrays.fill(spare, EMPTY);
        colors[top] = spare;
        masks[top] = 0;
    }

    /** Pushes the stack up by inserting a garbage row at the bottom, with a hole in the given column. */
    public void raise(int hole) {
        int top = masks.length - 1;
        int[] spare = colors[top];
        System.arraycopy(colors, 0, colors, 1, top);
        System.arraycopy(masks, 0, masks, 1, top);
        colors[0] = spare;
        for (int x = 0; x < cols; x++) {
            set(x, 0, x == hole ? EMPTY : GARBAGE);
        }
    }

    /** Fills the lowest rows from text in the form of {@link #toRows()}. */
    public void fill(List<String> text) {
        for (int y = 0; y < text.size(); y++) {
            String row = text.get(text.size() - 1 - y);
            for (int x = 0; x < cols; x++) {
                set(x, y, colorOf(row.charAt(x)));
            }
        }
    }

    /** Returns the stack as text, top row first: {@code .} is empty, {@code G} is garbage, other letters are shapes. */
    public List<String> toRows() {
        List<String> text = new ArrayList<>();
        for (int y = height() - 1; y >= 0; y--) {
            StringBuilder row = new StringBuilder();
            for (int color : colors[y]) {
                row.append(letterOf(color));
            }
            text.add(row.toString());
        }
        return text;
    }

    private static int colorOf(char letter) {
        return letter == '.' ? EMPTY : Shape.ofLetter(letter).map(Shape::color).orElse(GARBAGE);
    }

    private static char letterOf(int color) {
        return switch (color) {
            case EMPTY -> '.';
            case GARBAGE -> 'G';
            default -> Shape.ALL.get(color).letter();
        };
    }

    @Override
    public String toString() {
        return String.join("/", toRows());
    }

    /** A removed row: its y before the removal, and its colours from left to right. */
    public record Row(int y, List<Integer> colors) {}
}
