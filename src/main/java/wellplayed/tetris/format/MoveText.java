package wellplayed.tetris.format;

import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.MoveLog;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.text.Errors;

/** Run-length encoded moves, as a save holds them and as the network carries them. Each word is a letter with optional {@code :operand} and {@code *count}. */
public final class MoveText {
    /** The letter of each move code. Existing saves depend on these, so entries may be added but never changed. */
    private static final Map<Integer, Character> LETTERS = Map.ofEntries(
            Map.entry(TetrisGame.TICK, 't'),
            Map.entry(TetrisGame.DOWN, 'g'),
            Map.entry(TetrisGame.LEFT, 'L'),
            Map.entry(Move.repeated(TetrisGame.LEFT), 'l'),
            Map.entry(TetrisGame.RIGHT, 'R'),
            Map.entry(Move.repeated(TetrisGame.RIGHT), 'r'),
            Map.entry(TetrisGame.SOFT_DROP, 'S'),
            Map.entry(Move.repeated(TetrisGame.SOFT_DROP), 's'),
            Map.entry(TetrisGame.HARD_DROP, 'D'),
            Map.entry(TetrisGame.ROTATE, 'C'),
            Map.entry(TetrisGame.ROTATE_BACK, 'A'),
            Map.entry(TetrisGame.HALF_TURN, 'F'),
            Map.entry(TetrisGame.HOLD, 'H'),
            Map.entry(TetrisGame.FASTER, '+'),
            Map.entry(TetrisGame.UP, 'U'),
            Map.entry(TetrisGame.EMPTY_WELL, 'E'),
            Map.entry(TetrisGame.NEXT_BRICK, 'N'),
            Map.entry(TetrisGame.HINT, '?'),
            Map.entry(Rivalry.ATTACK, 'G'),
            Map.entry(Rivalry.RIVAL_OUT, 'V'),
            Map.entry(Edit.MIRROR, 'M'),
            Map.entry(Edit.PAINT, 'P'),
            Map.entry(Edit.SET_HOLD, 'K'),
            Map.entry(Edit.PUT_NEXT, 'Q'),
            Map.entry(Edit.DEAL_ANEW, 'X'),
            Map.entry(Edit.GRAVITY, 'W'),
            Map.entry(Edit.SET_STREAK, 'B'),
            Map.entry(Edit.ADD_INCOMING, 'Y'),
            Map.entry(Edit.TIMED_GARBAGE, 'J'),
            Map.entry(Recorded.BEGIN, 'I'),
            Map.entry(Recorded.STATE, '='),
            Map.entry(Recorded.LOCK, 'Z'),
            Map.entry(Recorded.RAISE, '^'),
            Map.entry(Recorded.END, '.'));

    private static final int RADIX = 10;
    private static final int[] CODES = codesByLetter();

    private final String text;
    private int next;

    private MoveText(String text) {
        this.text = text;
    }

    static String write(MoveLog log) {
        return write(log, 0);
    }

    /** Writes the moves that follow the first {@code skipped}. */
    public static String write(MoveLog log, long skipped) {
        StringBuilder text = new StringBuilder();
        log.forEachRunAfter(skipped, (code, count) -> {
            text.append(text.isEmpty() ? "" : " ");
            if (LETTERS.containsKey(code)) {
                text.append(LETTERS.get(code));
            } else {
                text.append(LETTERS.get(Move.kind(code))).append(':').append(Move.operand(code));
            }
            if (count > 1) {
                text.append('*').append(count);
            }
        });
        return text.toString();
    }

    /** Passes each run to the consumer. Throws {@link IllegalArgumentException} at the first invalid word. */
    public static void read(String text, MoveLog.RunConsumer consumer) {
        MoveText reader = new MoveText(text);
        while (reader.next < text.length()) {
            reader.readRun(consumer);
        }
    }

    private void readRun(MoveLog.RunConsumer consumer) {
        char letter = text.charAt(next++);
        if (letter >= CODES.length || CODES[letter] < 0) {
            throw syntaxError();
        }
        int code = skip(':') ? Move.of(Move.kind(CODES[letter]), number(Move.MAX_OPERAND)) : CODES[letter];
        int count = skip('*') ? number(Integer.MAX_VALUE) : 1;
        if (next < text.length() && !skip(' ')) {
            throw syntaxError();
        }
        consumer.accept(code, count);
    }

    private boolean skip(char mark) {
        boolean found = next < text.length() && text.charAt(next) == mark;
        next += found ? 1 : 0;
        return found;
    }

    /** Reads a decimal number, capped at {@code limit}. Later checks reject a value that large. */
    private int number(int limit) {
        int start = next;
        long value = 0;
        for (; next < text.length() && text.charAt(next) >= '0' && text.charAt(next) <= '9'; next++) {
            value = Math.min(limit, value * RADIX + text.charAt(next) - '0');
        }
        if (next == start) {
            throw syntaxError();
        }
        return (int) value;
    }

    private IllegalArgumentException syntaxError() {
        return Errors.invalid("error.save.unknownMove", next);
    }

    private static int[] codesByLetter() {
        int[] codes = new int[Collections.max(LETTERS.values()) + 1];
        Arrays.fill(codes, -1);
        LETTERS.forEach((code, letter) -> codes[letter] = code);
        return codes;
    }
}
