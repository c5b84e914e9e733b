package wellplayed.tetris.opener;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.opener.Piece.Role;
import wellplayed.tetris.rules.Setup;

/** Reads the drawings of {@code openers.txt}, whose first lines explain the format. */
final class OpenerFile {
    private static final Pattern HEADING =
            Pattern.compile("(?<name>[^:]+): (?<payoffs>[A-Z, ]+)(; keeps (?<kept>[IOTLJSZ]))?");
    private static final char EMPTY = '.';
    private static final char SPIN = '*';

    private OpenerFile() {}

    /** Returns each opener and then its mirror image. Throws an {@link IllegalArgumentException} at a faulty one. */
    static List<Opener> parse(String text) {
        String uncommented = text.lines().filter(line -> !line.startsWith("#")).collect(Collectors.joining("\n"));
        return Stream.of(uncommented.strip().split("\n\n+"))
                .flatMap(paragraph -> variants(paragraph.lines().toList()).stream())
                .flatMap(opener -> Stream.of(opener, opener.mirrored()))
                .toList();
    }

    private static List<Opener> variants(List<String> paragraph) {
        Matcher heading = HEADING.matcher(paragraph.get(0));
        if (!heading.matches()) {
            throw new IllegalArgumentException("Not a heading: " + paragraph.get(0));
        }
        List<Payoff> payoffs = Stream.of(heading.group("payoffs").split(", "))
                .map(Payoff::valueOf)
                .toList();
        List<Opener> variants = new ArrayList<>();
        for (List<String> drawing : drawings(paragraph.subList(1, paragraph.size()))) {
            List<Piece> pieces = new ArrayList<>();
            cellsByLetter(drawing).forEach((letter, cells) -> {
                boolean kept = letter.toString().equals(heading.group("kept"));
                pieces.add(new Piece(kept ? Role.KEPT : roleOf(letter), shapeOf(letter), cells));
            });
            variants.add(new Opener(heading.group("name"), payoffs, pieces));
        }
        return variants;
    }

    /** Separates the drawings that stand side by side in these lines. */
    private static List<List<String>> drawings(List<String> lines) {
        List<List<String>> drawings = new ArrayList<>();
        for (String line : lines) {
            String[] rows = line.split(" +", -1);
            for (int i = 0; i < rows.length; i++) {
                if (rows[i].length() != Setup.COLS) {
                    throw new IllegalArgumentException("Not as wide as the well: " + rows[i]);
                }
                if (i == drawings.size()) {
                    drawings.add(new ArrayList<>());
                }
                drawings.get(i).add(rows[i]);
            }
        }
        return drawings;
    }

    private static Map<Character, List<Cell>> cellsByLetter(List<String> drawing) {
        Map<Character, List<Cell>> cells = new TreeMap<>();
        for (int y = 0; y < drawing.size(); y++) {
            String row = drawing.get(drawing.size() - 1 - y);
            for (int x = 0; x < row.length(); x++) {
                cells.computeIfAbsent(row.charAt(x), letter -> new ArrayList<>())
                        .add(new Cell(x, y));
            }
        }
        cells.remove(EMPTY);
        return cells;
    }

    private static Role roleOf(char letter) {
        if (letter == SPIN) {
            return Role.SPIN;
        }
        return Character.isUpperCase(letter) ? Role.FIRST_BAG : Role.SECOND_BAG;
    }

    private static Shape shapeOf(char letter) {
        return letter == SPIN
                ? Shape.T
                : Shape.ofLetter(letter).orElseThrow(() -> new IllegalArgumentException("Not a shape: " + letter));
    }
}
