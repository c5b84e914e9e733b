package wellplayed.tetris.review;

import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    private static final int GRAPH_WIDTH = 66;
    private static final int GRAPH_HEIGHT = 10;
    private static final String GAP = "  ";

    @Override
    public void chapter(String title, Runnable content) {
        out.accept("");
        out.accept(Text.get("tetrio.review.heading", title));
        content.run();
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
        out.accept(Figure.join(figures, ", "));
    }

    @Override
    public void table(Table table) {
        heading(table.title());
        for (List<String> row : table.allRows()) {
            out.accept(IntStream.range(0, row.size())
                    .mapToObj(column -> padded(row.get(column), widthOf(table, column)))
                    .collect(Collectors.joining(GAP))
                    .stripTrailing());
        }
    }

    private static int widthOf(Table table, int column) {
        return table.allRows().stream()
                .filter(row -> column < row.size())
                .mapToInt(row -> row.get(column).length())
                .max()
                .orElse(0);
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(Math.max(0, width - text.length()));
    }

    /** Where a column stands for several bricks, it shows the highest of them, and all their attack. */
    @Override
    public void graph(Graph graph, List<Verdict> errors) {
        heading(graph.title());
        for (int row = GRAPH_HEIGHT - 1; row >= 0; row--) {
            double level = (2.0 * row + 1) / (2 * GRAPH_HEIGHT);
            String danger = level * graph.top() >= graph.danger() ? Text.get("graph.danger") : "";
            String label = row == GRAPH_HEIGHT - 1 ? graph.topLabel() : danger;
            out.accept(("|" + columns(graph, bricks -> markAt(graph, bricks, level)) + "| " + label).stripTrailing());
        }
        Set<Integer> mistakes = errors.stream()
                .filter(error -> error.grade().isSerious())
                .map(error -> error.turn().number() - 1)
                .collect(Collectors.toSet());
        String axis = columns(graph, bricks -> bricks.stream().anyMatch(mistakes::contains) ? "!" : "-");
        out.accept("+" + axis + "+ " + Text.get("review.brick", graph.bricks()));
        graph.bars().stream()
                .filter(series -> series.kind() == Graph.Kind.ATTACK)
                .forEach(attack -> out.accept(" " + columns(graph, bricks -> digitOf(attack, bricks)) + GAP
                        + attack.kind().title()));
        Stream<String> marks = graph.kinds().stream().map(kind -> symbolOf(kind) + " " + kind.title());
        out.accept(
                Stream.concat(marks, Stream.of(Text.get("legend.text.graph"))).collect(Collectors.joining(GAP)));
    }

    /** Returns one row of a graph. {@code mark} gets the indexes of the bricks that each column stands for. */
    private static String columns(Graph graph, Function<List<Integer>, String> mark) {
        List<Integer> all = IntStream.range(0, graph.bricks()).boxed().toList();
        int group = (all.size() + GRAPH_WIDTH - 1) / GRAPH_WIDTH;
        return IntStream.iterate(0, from -> from < all.size(), from -> from + group)
                .mapToObj(from -> mark.apply(all.subList(from, Math.min(all.size(), from + group))))
                .collect(Collectors.joining());
    }

    private static String markAt(Graph graph, List<Integer> bricks, double level) {
        return graph.series().stream()
                .filter(series -> series.kind() != Graph.Kind.ATTACK)
                .filter(series -> bricks.stream()
                        .anyMatch(i -> graph.heightOf(series, i) >= level && graph.footOf(series, i) < level))
                .map(series -> symbolOf(series.kind()))
                .findFirst()
                .orElse(" ");
    }

    /** Returns the sum of some values as one character. */
    private static String digitOf(Graph.Series series, List<Integer> bricks) {
        String sum = String.valueOf(
                Math.round(bricks.stream().mapToDouble(series.values()::get).sum()));
        return sum.length() > 1 ? "+" : sum.replace('0', ' ');
    }

    private static String symbolOf(Graph.Kind kind) {
        return switch (kind) {
            case HEIGHT, TIME -> "#";
            case INCOMING -> "^";
            case ATTACK -> Text.get("legend.text.attack");
            case THINKING -> ":";
        };
    }

    @Override
    public void lines(Moment moment) {
        moment.lines().forEach(line -> line(line.name(), line.frames()));
    }

    /** Draws the frames of a line side by side, with one empty row above the highest. */
    private void line(String name, List<Frame> frames) {
        String next = frames.get(0).next().stream().map(Shape::name).collect(Collectors.joining());
        out.accept("");
        out.accept(next.isEmpty() ? name : Text.get("review.text.line", name, next));
        for (int y = frames.stream().mapToInt(Frame::height).max().orElseThrow(); y >= 0; y--) {
            int row = y;
            across(frames, frame -> row(frame, row));
        }
        across(
                frames,
                frame -> frame.hold()
                        .map(held -> " " + Text.get("review.text.hold", held))
                        .orElse(""));
        across(frames, frame -> frame.incoming() > 0 ? " " + Text.get("review.text.incoming", frame.incoming()) : "");
        for (int i = 0; i < frames.size(); i++) {
            if (!frames.get(i).result().isEmpty()) {
                out.accept(Text.get("review.text.result", i + 1, frames.get(i).result()));
            }
        }
    }

    /** Writes a part of each frame side by side, unless none has that part. */
    private void across(List<Frame> frames, Function<Frame, String> part) {
        String line = frames.stream()
                .map(frame -> padded(part.apply(frame), BOARD_WIDTH))
                .collect(Collectors.joining());
        if (!line.isBlank()) {
            out.accept(line.stripTrailing());
        }
    }

    private static String row(Frame frame, int y) {
        String cells = IntStream.range(0, Bitboard.WIDTH)
                .mapToObj(x -> cell(frame, new Cell(x, y)))
                .collect(Collectors.joining());
        String wall = y < frame.stack().rows() ? "|" : " ";
        return frame.cleared().contains(y) ? ">" + cells + "<" : wall + cells + wall;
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
