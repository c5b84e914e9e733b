package wellplayed.tetris.review;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.text.Text;

/** Writes a report as lines of plain text, each as soon as it is known. */
public record TextDocument(Consumer<String> out) implements Document {
    /** The width of a board with its walls and the gap to the next. Six of them fit in 80 columns. */
    private static final int BOARD_WIDTH = Bitboard.WIDTH + 3;

    private static final int GRAPH_WIDTH = 70;
    private static final int GRAPH_HEIGHT = 10;
    private static final String GAP = "  ";

    @Override
    public void chapter(String title) {
        out.accept("");
        out.accept(Text.get("tetrio.review.heading", title));
    }

    @Override
    public void heading(String text) {
        out.accept("");
        out.accept(text);
        out.accept("-".repeat(text.length()));
    }

    @Override
    public void paragraph(String text) {
        out.accept(text);
    }

    @Override
    public void figures(List<Figure> figures) {
        out.accept(
                figures.stream().map(each -> each.name() + " " + each.value()).collect(Collectors.joining(", ")));
    }

    @Override
    public void table(Table table) {
        heading(table.title());
        for (List<String> row : table.rows()) {
            out.accept(IntStream.range(0, row.size())
                    .mapToObj(column -> padded(row.get(column), widthOf(table, column)))
                    .collect(Collectors.joining(GAP))
                    .stripTrailing());
        }
    }

    private static int widthOf(Table table, int column) {
        return table.rows().stream()
                .filter(row -> column < row.size())
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    /** Where a column stands for several bricks, it shows the highest of them. */
    @Override
    public void graph(Graph graph, List<Verdict> errors) {
        if (graph.bricks() == 0) {
            return;
        }
        int group = (graph.bricks() + GRAPH_WIDTH - 1) / GRAPH_WIDTH;
        int columns = (graph.bricks() + group - 1) / group;
        heading(graph.title());
        for (int row = GRAPH_HEIGHT - 1; row >= 0; row--) {
            double level = (2.0 * row + 1) / (2 * GRAPH_HEIGHT);
            String marks = IntStream.range(0, columns)
                    .mapToObj(column ->
                            markAt(graph, column * group, Math.min(graph.bricks(), (column + 1) * group), level))
                    .collect(Collectors.joining());
            out.accept(("|" + marks + "| " + (row == GRAPH_HEIGHT - 1 ? graph.topLabel() : "")).stripTrailing());
        }
        char[] mistakes = "-".repeat(columns).toCharArray();
        errors.stream()
                .filter(error -> error.grade().isSerious())
                .forEach(error -> mistakes[(error.turn().number() - 1) / group] = '!');
        out.accept("+" + String.valueOf(mistakes) + "+ " + Text.get("review.brick", graph.bricks()));
        out.accept(graph.series().stream()
                        .map(series ->
                                symbolOf(series.kind()) + " " + series.kind().title())
                        .collect(Collectors.joining(GAP))
                + GAP
                + Text.get("legend.text.graph"));
    }

    private static String markAt(Graph graph, int from, int to, double level) {
        return graph.series().stream()
                .filter(series -> IntStream.range(from, to)
                        .anyMatch(i -> graph.heightOf(series, i) >= level && graph.footOf(series, i) < level))
                .map(series -> symbolOf(series.kind()))
                .findFirst()
                .orElse(" ");
    }

    private static String symbolOf(Graph.Kind kind) {
        return switch (kind) {
            case HEIGHT, TIME -> "#";
            case INCOMING -> "^";
            case ATTACK -> "*";
            case THINKING -> "?";
        };
    }

    @Override
    public void lines(Moment moment) {
        line(Text.get("review.played"), moment.played(), moment.rows());
        if (!moment.better().isEmpty()) {
            line(Text.get("review.better"), moment.better(), moment.rows());
        }
    }

    /** Draws the frames of a line side by side, without the empty rows that all of them have. */
    private void line(String caption, List<Frame> frames, int mostRows) {
        Frame first = frames.get(0);
        String next = first.next().stream().map(Shape::name).collect(Collectors.joining());
        out.accept("");
        out.accept(Text.get("review.text.line", caption, next)
                + (first.incoming() > 0 ? GAP + Text.get("frame.incoming", first.incoming()) : ""));
        int rows =
                Math.min(mostRows, frames.stream().mapToInt(Frame::height).max().orElseThrow() + 1);
        for (int y = rows - 1; y >= 0; y--) {
            int row = y;
            across(frames, frame -> row(frame, row));
        }
        if (frames.stream().anyMatch(frame -> frame.hold().isPresent())) {
            across(
                    frames,
                    frame -> frame.hold()
                            .map(held -> " " + Text.get("review.text.hold", held))
                            .orElse(""));
        }
        for (int i = 0; i < frames.size(); i++) {
            if (!frames.get(i).result().isEmpty()) {
                out.accept(Text.get("review.text.result", i + 1, frames.get(i).result()));
            }
        }
    }

    private void across(List<Frame> frames, Function<Frame, String> part) {
        out.accept(frames.stream()
                .map(frame -> padded(part.apply(frame), BOARD_WIDTH))
                .collect(Collectors.joining())
                .stripTrailing());
    }

    private static String row(Frame frame, int y) {
        String cells = IntStream.range(0, Bitboard.WIDTH)
                .mapToObj(x -> cell(frame, new Cell(x, y)))
                .collect(Collectors.joining());
        return frame.cleared().contains(y) ? ">" + cells + "<" : "|" + cells + "|";
    }

    private static String cell(Frame frame, Cell cell) {
        if (frame.placement().cells().contains(cell)) {
            return frame.placement().shape().name();
        }
        return switch (frame.stack().colorAt(cell.x(), cell.y())) {
            case Well.EMPTY -> frame.holes().contains(cell) ? "x" : ".";
            case Well.GARBAGE -> "=";
            default -> "#";
        };
    }

    @Override
    public List<String> legend() {
        return List.of(Text.get("legend.text.boards"), Text.get("legend.text.cells"));
    }
}
