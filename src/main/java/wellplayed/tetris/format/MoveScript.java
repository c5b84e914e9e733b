package wellplayed.tetris.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.text.Errors;

/** A list of moves in the notation of the command line, such as {@code left*3 cw wait*30 drop}. */
public final class MoveScript {
    /** The maximum number of waits, counting repeats. It is about two days of game time. */
    private static final int MAX_WAITS = 10_000_000;

    /** The maximum number of other moves. It is lower because they take longer to simulate. */
    private static final int MAX_MOVES = 1_000_000;

    private static final Pattern WORD = Pattern.compile("([^*]*)(?:\\*(\\d{1,18}))?");
    private static final Pattern SPACED_STAR = Pattern.compile("(?<!\\s)\\s*+\\*\\s*+");
    private static final Map<String, Integer> MOVES = moves();

    private final List<Run> runs;

    private MoveScript(List<Run> runs) {
        this.runs = runs;
    }

    /** Parses a script. Throws {@link IllegalArgumentException} if a word is invalid or the script is too long. */
    public static MoveScript parse(String text) {
        List<Run> runs = Notation.words(SPACED_STAR.matcher(text).replaceAll("*"))
                .map(MoveScript::parseWord)
                .toList();
        Map<Boolean, Long> counts = runs.stream()
                .collect(Collectors.partitioningBy(
                        run -> run.move() == TetrisGame.TICK,
                        Collectors.summingLong(run -> Math.min(run.count(), MAX_WAITS + 1L))));
        if (counts.getOrDefault(true, 0L) > MAX_WAITS || counts.getOrDefault(false, 0L) > MAX_MOVES) {
            throw Errors.invalid("error.script.tooLong", MAX_WAITS, MAX_MOVES);
        }
        return new MoveScript(runs);
    }

    public void playOn(TetrisGame game) {
        for (Run run : runs) {
            for (long i = 0; i < run.count() && !game.isOver(); i++) {
                if (run.move() == TetrisGame.TICK) {
                    Controller.NOBODY.step(game);
                } else {
                    game.makeMove(run.move());
                }
            }
        }
    }

    private static Run parseWord(String word) {
        Matcher parts = WORD.matcher(word.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            throw Errors.invalid("error.script.count", word);
        }
        Integer move = MOVES.get(parts.group(1));
        if (move == null) {
            throw Errors.invalid("error.script.word", word, String.join(" ", MOVES.keySet()));
        }
        return new Run(move, parts.group(2) == null ? 1 : Long.parseLong(parts.group(2)));
    }

    private static Map<String, Integer> moves() {
        Map<String, Integer> moves = new LinkedHashMap<>();
        moves.put("left", TetrisGame.LEFT);
        moves.put("right", TetrisGame.RIGHT);
        moves.put("cw", TetrisGame.ROTATE);
        moves.put("ccw", TetrisGame.ROTATE_BACK);
        moves.put("flip", TetrisGame.HALF_TURN);
        moves.put("soft", TetrisGame.SOFT_DROP);
        moves.put("drop", TetrisGame.HARD_DROP);
        moves.put("hold", TetrisGame.HOLD);
        moves.put("faster", TetrisGame.FASTER);
        moves.put("wait", TetrisGame.TICK);
        return moves;
    }

    private record Run(int move, long count) {}
}
