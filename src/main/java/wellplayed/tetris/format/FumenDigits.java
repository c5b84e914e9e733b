package wellplayed.tetris.format;

import java.util.stream.IntStream;

/** A buffer of base-64 digits, written at the end and read from the start. Numbers are little-endian. */
final class FumenDigits {
    static final int BASE = 64;

    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final int[] VALUES =
            IntStream.rangeClosed(0, 'z').map(ALPHABET::indexOf).toArray();

    private final StringBuilder digits;
    private int next;

    FumenDigits(String digits) {
        this.digits = new StringBuilder(digits);
    }

    static boolean isDigit(int letter) {
        return letter < VALUES.length && VALUES[letter] >= 0;
    }

    boolean hasMore() {
        return next < digits.length();
    }

    /** Returns how many digits have been read. */
    int position() {
        return next;
    }

    /** Reads a number of {@code count} digits. */
    int take(int count) {
        if (next + count > digits.length()) {
            throw new FumenFault("error.fumen.cutOff");
        }
        int value = 0;
        for (int i = count - 1; i >= 0; i--) {
            value = value * BASE + VALUES[digits.charAt(next + i)];
        }
        next += count;
        return value;
    }

    /** Appends a number as {@code count} digits. */
    void put(int value, int count) {
        for (int i = 0, rest = value; i < count; i++, rest /= BASE) {
            digits.append(ALPHABET.charAt(rest % BASE));
        }
    }

    /** Adds 1 to the digit at an index and returns true, or returns false if that digit is already 63. */
    boolean increase(int index) {
        int value = VALUES[digits.charAt(index)] + 1;
        if (value < BASE) {
            digits.setCharAt(index, ALPHABET.charAt(value));
        }
        return value < BASE;
    }

    int length() {
        return digits.length();
    }

    @Override
    public String toString() {
        return digits.toString();
    }
}
