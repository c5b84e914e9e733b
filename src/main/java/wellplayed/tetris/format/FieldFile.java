package wellplayed.tetris.format;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wellplayed.tetris.rules.Well;
import wellplayed.text.Errors;

/**
 * A board for a perfect clear as solution-finder keeps it in {@code field.txt}: the rows to clear on the first line and
 * then the board, or else a fumen whose comment may begin with that number.
 *
 * @param height the rows to clear, if the file gives them
 */
public record FieldFile(Well well, Optional<Integer> height) {
    private static final Pattern HEIGHT = Pattern.compile("\\s*(\\d{1,9})(?:\\s|$)");
    private static final Pattern OWN_ROW = Pattern.compile("\\s*[#.]{10}\\s*");
    private static final Pattern THEIR_ROW = Pattern.compile("(?im)^\\h*[X_]{10}");

    /**
     * Parses such a file. A {@code #} starts a comment, except in a row like {@code ###....###} of a file that has no row
     * of X and _.
     *
     * @param warnings is told of a fumen's flaws, and of its pages that are left out
     * @throws IllegalArgumentException with a message that names the fault
     */
    public static FieldFile parse(String text, Consumer<String> warnings) {
        boolean mayHaveOwnRows = !THEIR_ROW.matcher(text).find();
        List<String> lines = text.lines()
                .map(line -> mayHaveOwnRows && OWN_ROW.matcher(line).matches() ? line : line.replaceFirst("#.*", ""))
                .filter(line -> Notation.words(line).findAny().isPresent())
                .toList();
        if (lines.isEmpty()) {
            throw Errors.invalid("error.field.empty");
        }
        Optional<Integer> height = heightIn(lines.get(0));
        boolean isAlone = Notation.words(lines.get(0)).count() == 1;
        String board = String.join("\n", lines.subList(height.isPresent() && isAlone ? 1 : 0, lines.size()));
        Well well = Notation.toWell(board, warnings);
        return new FieldFile(
                well,
                height.or(() -> FumenText.hasHeader(board)
                        ? heightIn(Fumen.decode(board).get(0).comment())
                        : Optional.empty()));
    }

    public static FieldFile of(FumenPage page) {
        return new FieldFile(page.toWell(), heightIn(page.comment()));
    }

    private static Optional<Integer> heightIn(String line) {
        Matcher number = HEIGHT.matcher(line);
        return number.lookingAt() ? Optional.of(Integer.parseInt(number.group(1))) : Optional.empty();
    }
}
