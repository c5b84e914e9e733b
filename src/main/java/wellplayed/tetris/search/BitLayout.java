package wellplayed.tetris.search;

/**
 * A way to pack one bit for each (x, y) of the well into a few 64-bit words. A low stack needs few rows, so several
 * columns share a word and {@link FloodFill} has fewer words to process. This is {@link #LOW}, with 12 rows:
 *
 * <pre>
 * bit      59 ... 48   47 ... 36   35 ... 24   23 ... 12   11 ...  0
 * row       0 ... 11    0 ... 11    0 ... 11    0 ... 11    0 ... 11
 * word 0    column 8    column 6    column 4    column 2    column 0
 * word 1    column 9    column 7    column 5    column 3    column 1
 * </pre>
 *
 * <p>Column x is in word {@code x % words}. A move by any offset therefore takes all positions of one word to the same
 * target word and moves every bit the same distance, so it costs one bit rotation and one mask.
 */
@SuppressWarnings("ImmutableEnumChecker") // The two tables are private, and only the constructor writes them.
enum BitLayout {
    FLAT(1),
    LOW(2),
    MIDDLE(3),
    HIGH(5),
    WHOLE(10);

    final int words;

    /** The bits for each column: 6, 12, 16, 32 or 64. As in a {@link Bitboard}, row 0 is the highest of them. */
    final int rows;

    /** The bits of the top row, and those of the bottom row. */
    final long top;

    final long floor;

    /** For each bit, its row, and its column in the first word. A look-up is faster than a division. */
    private final byte[] ys = new byte[Long.SIZE];

    private final byte[] xs = new byte[Long.SIZE];

    BitLayout(int words) {
        this.words = words;
        this.rows = Long.SIZE / ((Bitboard.WIDTH + words - 1) / words);
        this.top = within(0, 0, Bitboard.WIDTH, rows - 1, rows);
        this.floor = within(0, 0, Bitboard.WIDTH, 0, 1);
        for (int bit = 0; bit < Long.SIZE; bit++) {
            xs[bit] = (byte) (bit / rows * words);
            ys[bit] = (byte) (rows - 1 - bit % rows);
        }
    }

    int wordOf(int x) {
        return Math.floorMod(x, words);
    }

    int bitOf(int x, int y) {
        return Math.floorDiv(x, words) * rows + rows - 1 - y;
    }

    int xOf(int word, int bit) {
        return xs[bit] + word;
    }

    int yOf(int bit) {
        return ys[bit];
    }

    /** Returns the bits of a word that lie in a box. The right and top bounds are exclusive. */
    long within(int word, int left, int right, int bottom, int top) {
        int low = Math.max(0, bottom);
        int high = Math.min(rows, top);
        long bits = 0;
        for (int x = word; low < high && x < Math.min(Bitboard.WIDTH, right); x += words) {
            bits |= x < left ? 0 : -1L >>> (Long.SIZE - (high - low)) << bitOf(x, high - 1);
        }
        return bits;
    }

    /** Returns one word of a board, given its columns as in a {@link Bitboard}. */
    long pack(long[] columns, int word) {
        long bits = 0;
        for (int x = word, shift = 0; x < Bitboard.WIDTH; x += words, shift += rows) {
            bits |= columns[x] >>> (Long.SIZE - rows) << shift;
        }
        return bits;
    }
}
