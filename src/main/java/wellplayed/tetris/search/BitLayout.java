package wellplayed.tetris.search;

/**
 * A way to hold a set of places in a few words: the lower the stack, the fewer. Neighbouring columns lie in different
 * words, in turn, so that moving all places by one offset is only a rotation of each word.
 */
enum BitLayout {
    LOW(2),
    MIDDLE(3),
    HIGH(5),
    WHOLE(10);

    final int words;

    /** The bits of one column, from the top down as in a {@link Board}. */
    final int rows;

    BitLayout(int words) {
        this.words = words;
        this.rows = Long.SIZE / ((Bitboard.WIDTH + words - 1) / words);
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

    /** Returns the bits of a word whose places lie in a box, from its left and bottom up to but not at its right and top. */
    long within(int word, int left, int right, int bottom, int top) {
        int low = Math.max(0, bottom);
        int high = Math.min(rows, top);
        long bits = 0;
        for (int x = word; low < high && x < Math.min(Bitboard.WIDTH, right); x += words) {
            bits |= x < left ? 0 : -1L >>> (Long.SIZE - (high - low)) << bitOf(x, high - 1);
        }
        return bits;
    }
}
