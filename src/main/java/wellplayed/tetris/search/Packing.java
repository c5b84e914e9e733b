package wellplayed.tetris.search;

import java.util.function.Predicate;
import wellplayed.tetris.brick.Cell;

/**
 * A way to hold a set of places in a few words: the lower the stack, the fewer. Neighbouring columns lie in different
 * words, in turn, so that moving all places by one offset is only a rotation of each word.
 */
enum Packing {
    LOW(2),
    MIDDLE(3),
    HIGH(5),
    WHOLE(10);

    final int words;

    /** The bits of one column, from the top down as in a {@link Board}. */
    final int rows;

    Packing(int words) {
        this.words = words;
        this.rows = Long.SIZE / ((Board.WIDTH + words - 1) / words);
    }

    int wordOf(int x) {
        return Math.floorMod(x, words);
    }

    int bitOf(int x, int y) {
        return Math.floorDiv(x, words) * rows + rows - 1 - y;
    }

    int xOf(int word, int bit) {
        return bit / rows * words + word;
    }

    int yOf(int bit) {
        return rows - 1 - bit % rows;
    }

    /** Returns the bits of a word whose places pass a test. */
    long where(int word, Predicate<Cell> test) {
        long bits = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            bits |= xOf(word, bit) < Board.WIDTH && test.test(new Cell(xOf(word, bit), yOf(bit))) ? 1L << bit : 0;
        }
        return bits;
    }
}
