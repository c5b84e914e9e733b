package wellplayed.tetris.format;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Parses and formats wells and queues as players type them. Letter case and spaces are ignored. */
public final class Notation {
    private static final Pattern ROW_BREAK = Pattern.compile("/|\\R");
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\uFEFF]+");

    private Notation() {}

    /** Parses a well as {@link #parseWell(String, Consumer)} does, for a caller that has nobody to warn. */
    public static List<String> parseWell(String text) {
        return parseWell(text, warning -> {});
    }

    /**
     * Parses a well's bottom rows, highest first, into the form of {@link Well#toRows()}. A {@code -} is an empty well,
     * and a fumen gives the well of its first page.
     *
     * @param warnings is told of a fumen's flaws, and of its pages that are left out
     * @throws IllegalArgumentException if a row is invalid; the message says which and why
     */
    public static List<String> parseWell(String text, Consumer<String> warnings) {
        if (FumenText.hasHeader(text)) {
            List<FumenPage> pages = Fumen.decode(text, warnings);
            if (pages.size() > 1) {
                warnings.accept(Text.get("warning.fumen.laterPages", pages.size()));
            }
            return pages.get(0).well();
        }
        List<String> typed = ROW_BREAK
                .splitAsStream(text)
                .map(Notation::removeSpaces)
                .filter(row -> !row.isEmpty())
                .toList();
        if (typed.equals(List.of("-"))) {
            return List.of();
        }
        if (typed.size() > Setup.ROWS + Well.HIDDEN_ROWS) {
            throw Errors.invalid("error.well.rows", typed.size(), Setup.ROWS + Well.HIDDEN_ROWS);
        }
        return IntStream.range(0, typed.size())
                .mapToObj(i -> parseRow(typed.get(i), i + 1))
                .toList();
    }

    /** Parses rows as {@link #parseWell} does, and returns a standard-size well that holds them. */
    public static Well toWell(String text) {
        return toWell(text, warning -> {});
    }

    public static Well toWell(String text, Consumer<String> warnings) {
        Well well = new Well(Setup.ROWS, Setup.COLS);
        well.fill(parseWell(text, warnings));
        return well;
    }

    private static String parseRow(String typed, int number) {
        StringBuilder row = new StringBuilder();
        typed.codePoints().forEach(letter -> row.append(parseCell(letter, number)));
        if (row.length() != Setup.COLS) {
            throw Errors.invalid("error.well.width", row.length(), number, Setup.COLS);
        }
        return row.toString();
    }

    private static char parseCell(int letter, int row) {
        return switch (Character.toUpperCase(letter)) {
            case '.', '_' -> '.';
            case '#', 'X', 'G' -> 'G';
            case 'I', 'O', 'T', 'L', 'J', 'S', 'Z' -> (char) Character.toUpperCase(letter);
            default -> throw Errors.invalid("error.well.cell", row, Character.toString(letter));
        };
    }

    /** Parses brick letters, optionally separated by spaces or commas. */
    public static List<Shape> parseQueue(String text) {
        return removeSpaces(text)
                .replace(",", "")
                .codePoints()
                .mapToObj(letter -> Shape.ofLetter(letter)
                        .orElseThrow(() -> Errors.invalid("error.queue.letter", Character.toString(letter))))
                .toList();
    }

    public static String formatQueue(List<Shape> queue) {
        return queue.stream().map(Shape::name).collect(Collectors.joining());
    }

    /** Returns cells as {@code [x, y]} pairs, for JSON. */
    public static List<List<Integer>> pairs(List<Cell> cells) {
        return cells.stream().sorted().map(cell -> List.of(cell.x(), cell.y())).toList();
    }

    /** Splits a text at white space of any kind. */
    static Stream<String> words(String text) {
        return SPACE.splitAsStream(text).filter(word -> !word.isEmpty());
    }

    private static String removeSpaces(String text) {
        return SPACE.matcher(text).replaceAll("");
    }
}
