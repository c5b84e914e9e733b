package wellplayed.tetris.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/** Renders a review for the command line, as JSON fields or as lines of text. */
public final class ReviewReport {
    private static final String DIAGRAM_GAP = "   ";

    private ReviewReport() {}

    public static Map<String, Object> fields(Review review) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("accuracy", review.accuracy());
        fields.put("bricks", review.notes().stream().map(ReviewReport::fields).toList());
        List<Turn> worst = review.keyMoments().stream().map(BrickReview::turn).toList();
        fields.put("keyMoments", worst.stream().map(Turn::number).toList());
        fields.put("ruleDifferences", review.differenceSentences());
        return fields;
    }

    private static Map<String, @Nullable Object> fields(BrickReview note) {
        Verdict verdict = note.verdict();
        Optional<Placement> better = Optional.of(verdict.better().get(0)).filter(place -> note.grade() != Grade.BEST);
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("number", note.turn().number());
        fields.put("grade", note.grade().id());
        fields.put("loss", verdict.loss());
        fields.put("reason", verdict.sentence());
        fields.put("better", better.map(place -> Notation.pairs(place.cells())).orElse(null));
        fields.put("extraKeys", note.extraKeys());
        fields.put("type", note.turn().placement().shape());
        fields.put("cells", Notation.pairs(note.turn().placement().cells()));
        fields.put("betterType", better.map(Placement::shape).orElse(null));
        fields.put("worth", verdict.worth());
        return fields;
    }

    public static List<String> lines(Review review) {
        List<String> lines =
                new ArrayList<>(List.of(Text.get("review.accuracyOf", review.accuracy()), summary(review)));
        if (!review.keyMoments().isEmpty()) {
            lines.add(Text.get("review.keyMoments") + ": "
                    + review.keyMoments().stream().map(BrickReview::heading).collect(Collectors.joining("; ")));
        }
        if (!review.differences().isEmpty()) {
            lines.addAll(List.of("", Text.get("review.differences")));
            lines.addAll(review.differenceSentences());
        }
        for (BrickReview note : review.errors()) {
            lines.addAll(List.of("", note.heading(), note.verdict().sentence()));
            lines.addAll(sideBySide(Diagram.of(note.verdict())));
            lines.add(Text.get("review.keys", note.verdict().keys()));
        }
        return lines;
    }

    private static String summary(Review review) {
        return Arrays.stream(Grade.values())
                        .map(grade -> Text.of("grade", grade) + " " + review.count(grade))
                        .collect(Collectors.joining(", "))
                + ". " + Text.get("review.extraKeys") + " " + review.extraKeys() + ".";
    }

    private static List<String> sideBySide(List<Diagram> diagrams) {
        String width = "%-" + (Bitboard.WIDTH + 2) + "s";
        List<String> lines = new ArrayList<>();
        lines.add(diagrams.stream()
                .map(diagram -> width.formatted(diagram.caption()))
                .collect(Collectors.joining(DIAGRAM_GAP))
                .strip());
        for (int y = diagrams.get(0).rows() - 1; y >= 0; y--) {
            int row = y;
            lines.add(diagrams.stream().map(diagram -> row(diagram, row)).collect(Collectors.joining(DIAGRAM_GAP)));
        }
        return lines;
    }

    /** Draws a row: # is the stack and x a new hole. A single brick shows its letter, and several their numbers. */
    private static String row(Diagram diagram, int y) {
        List<Diagram.DrawnBrick> bricks = diagram.bricks();
        StringBuilder row = new StringBuilder();
        for (int x = 0; x < Bitboard.WIDTH; x++) {
            Cell cell = new Cell(x, y);
            row.append(diagram.holes().contains(cell) ? 'x' : diagram.stack().isFree(x, y) ? '.' : '#');
            for (int i = 0; i < bricks.size(); i++) {
                if (bricks.get(i).cells().contains(cell)) {
                    row.setCharAt(x, bricks.size() == 1 ? bricks.get(i).shape().letter() : (char) ('1' + i));
                }
            }
        }
        return "|" + row + "|";
    }
}
