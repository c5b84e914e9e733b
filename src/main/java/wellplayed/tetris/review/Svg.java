package wellplayed.tetris.review;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.text.Text;

/** Draws the pictures of the HTML page. The style sheet gives them their colours. */
record Svg(Markup out) {
    private static final int GRAPH_WIDTH = 800;
    private static final int GRAPH_HEIGHT = 140;

    /** The hold and the queue are drawn at half size, in strips this many cells wide beside the board. */
    private static final int STRIP = 3;

    /** The distance between two previews, in their own half-size cells. */
    private static final int PREVIEW_PITCH = 3;

    /** Draws a frame, in units of cells, with y counted down from the top row. */
    void frame(Frame frame, int rows, String name) {
        int top = rows - 1;
        out.add(
                "<svg role='img' aria-label='%s' viewBox='-%d 0 %d %d'>",
                name, STRIP, Bitboard.WIDTH + 2 * STRIP, rows);
        out.add("<path class='well' d='M0 0h%dv%dH0z'/>", Bitboard.WIDTH, rows);
        cells("stack", top, filled(frame.stack(), false));
        cells("garbage", top, filled(frame.stack(), true));
        cells(frame.placement().shape().name(), top, frame.placement().cells().stream());
        frame.holes()
                .forEach(hole ->
                        out.add("<path class='hole' d='M%d.3 %d.3l.4 .4m0-.4l-.4 .4'/>", hole.x(), top - hole.y()));
        frame.cleared().forEach(y -> out.add("<path class='cleared' d='M0 %dh%dv.94H0z'/>", top - y, Bitboard.WIDTH));
        if (rows > frame.stack().rows()) {
            out.add("<path class='top' d='M0 %dh%d'/>", rows - frame.stack().rows(), Bitboard.WIDTH);
        }
        if (frame.incoming() > 0) {
            out.add(
                    "<path class='incoming' d='M-.45 %1$dh.3v-%2$dh-.3z'/>"
                            + "<text class='incoming' x='-1.3' y='%1$d' dy='-.2'>%2$d</text>",
                    rows, frame.incoming());
        }
        frame.hold().ifPresent(held -> previews(-STRIP, Text.get("frame.hold"), List.of(held)));
        if (!frame.next().isEmpty()) {
            previews(Bitboard.WIDTH, Text.get("frame.next"), frame.next());
        }
        out.add("</svg>");
    }

    private void previews(int left, String caption, List<Shape> shapes) {
        out.add("<g transform='translate(%d) scale(.5)'><text x='3' y='1.2'>%s</text>", left, caption);
        for (int i = 0; i < shapes.size(); i++) {
            cells(shapes.get(i).name(), (i + 1) * PREVIEW_PITCH, shapes.get(i).newBrick(2, 0).getCells().stream());
        }
        out.add("</g>");
    }

    private static Stream<Cell> filled(Well well, boolean garbage) {
        return IntStream.range(0, well.cols() * well.height())
                .mapToObj(index -> new Cell(index % well.cols(), index / well.cols()))
                .filter(cell -> !well.isFree(cell.x(), cell.y())
                        && garbage == (well.colorAt(cell.x(), cell.y()) == Well.GARBAGE));
    }

    private void cells(String style, int top, Stream<Cell> cells) {
        Stream<String> squares = cells.map(cell -> "M" + cell.x() + " " + (top - cell.y()) + "h.94v.94h-.94z");
        out.add("<path class='%s' d='%s'/>", style, squares.collect(Collectors.joining()));
    }

    void graph(Graph graph, List<Verdict> errors) {
        double step = (double) GRAPH_WIDTH / graph.bricks();
        out.add(
                "<svg class='graph' role='img' aria-label='%s' viewBox='0 0 %d %d'>",
                graph.title(), GRAPH_WIDTH, GRAPH_HEIGHT);
        out.add("<path class='danger' d='M0 0h%dV%.1fH0z'/>", GRAPH_WIDTH, y(graph.danger() / graph.top()));
        for (Graph.Series series : graph.bars()) {
            out.add("<path class='%s' d='", styleOf(series.kind()));
            IntStream.range(0, graph.bricks())
                    .filter(i -> graph.heightOf(series, i) > graph.footOf(series, i))
                    .forEach(i -> out.add(
                            "M%.1f %.1fV%.1fh%.1fV%2$.1fz",
                            i * step, y(graph.footOf(series, i)), y(graph.heightOf(series, i)), step));
            out.add("'/>");
        }
        out.add("<polyline points='");
        IntStream.range(0, graph.bricks())
                .forEach(i -> out.add("%.1f,%.1f ", i * step + step / 2, y(graph.heightOf(graph.main(), i))));
        out.add("'/><text y='-6'>%s</text>", graph.topLabel());
        out.add(
                "<text x='%d' y='%d' dy='16' text-anchor='end'>%s</text>",
                GRAPH_WIDTH, GRAPH_HEIGHT, Text.get("review.brick", graph.bricks()));
        for (Verdict error : errors) {
            int index = error.turn().number() - 1;
            out.add(
                    "<circle class='%s' cx='%.1f' cy='%.1f' r='5'><title>%s</title></circle>",
                    error.grade().id(),
                    index * step + step / 2,
                    y(graph.heightOf(graph.main(), index)),
                    error.heading());
        }
        out.add("</svg>");
        legend(graph);
    }

    private void legend(Graph graph) {
        out.add("<p class='legend'>");
        graph.kinds().forEach(kind -> out.add("<i class='%s'></i>%s ", styleOf(kind), kind.title()));
        if (graph.hasDanger()) {
            out.add("<i class='danger'></i>%s ", Text.get("graph.danger"));
        }
        Stream.of(Grade.values())
                .filter(Grade::isError)
                .forEach(grade -> out.add("<i class='dot %s'></i>%s ", grade.id(), Text.of("grade", grade)));
        out.add("</p>");
    }

    private static String styleOf(Graph.Kind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static double y(double height) {
        return (1 - height) * GRAPH_HEIGHT;
    }
}
