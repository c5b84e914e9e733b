package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.coach.Verdict;
import wellplayed.tetris.review.Graph;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Draws a game's {@link Graph}, with a dot at each error. A click chooses a brick, or the error that it is near. */
final class GraphView extends JPanel {
    private static final int HEIGHT = 72;
    private static final double DOT_RADIUS = 4;
    private static final double AREA_OPACITY = 0.14;
    private static final double DANGER_TINT = 0.22;
    private static final double BAR_OPACITY = 0.75;
    private static final double LABEL_SIZE = 11;

    /** A click within this many pixels of an error's dot chooses that error. */
    private static final int SNAP = 6;

    private final Graph graph;
    private List<Verdict> errors = List.of();

    /** The number of the brick that is marked, or 0 if none is. */
    private int chosen;

    GraphView(Graph graph, IntConsumer onChoice) {
        this.graph = graph;
        setOpaque(false);
        setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT)));
        setToolTipText(graph.title());
        Widgets.named(this, graph.title());
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                onChoice.accept(numberAt(event.getX()));
            }
        });
    }

    private int numberAt(int x) {
        double perBrick = (double) getWidth() / graph.bricks();
        int clicked = Math.max(1, Math.min(graph.bricks(), 1 + (int) (x / perBrick)));
        return errors.stream()
                .map(error -> error.turn().number())
                .filter(number -> Math.abs(number - clicked) * perBrick <= UIScale.scale(SNAP))
                .min(Comparator.comparingInt(number -> Math.abs(number - clicked)))
                .orElse(clicked);
    }

    /** Returns the legend of a graph, with or without the dots of its errors. */
    static JComponent legendOf(Graph graph, boolean hasErrors) {
        List<Component> entries = new ArrayList<>();
        graph.kinds().forEach(kind -> entries.add(Legend.entry(Legend.SQUARE, () -> colorOf(kind), kind.title())));
        if (graph.hasDanger()) {
            entries.add(Legend.entry(Legend.SQUARE, GraphView::dangerColor, Text.get("graph.danger")));
        }
        Stream.of(Grade.values()).filter(grade -> hasErrors && grade.isError()).forEach(grade -> {
            JComponent entry = Legend.entry(Legend.DOT, () -> GradeColors.of(grade), Text.of("grade", grade));
            entry.setToolTipText(Text.of("coach.grade", grade));
            entries.add(entry);
        });
        return Widgets.line(entries.toArray(Component[]::new));
    }

    void mark(List<Verdict> newErrors) {
        errors = newErrors;
        repaint();
    }

    /** Draws a line with its number at a brick, or at none if the number is 0. */
    void choose(int number) {
        chosen = number;
        repaint();
    }

    private static Color colorOf(Graph.Kind kind) {
        Palette colors = Theme.colors();
        return switch (kind) {
            case HEIGHT, TIME -> colors.accent();
            case INCOMING -> colors.bad();
            case ATTACK -> colors.good();
            case THINKING -> colors.muted();
        };
    }

    private static Color dangerColor() {
        return Palette.mix(Theme.colors().surface(), Theme.colors().bad(), DANGER_TINT);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            if (graph.hasDanger()) {
                pen.fill(dangerColor(), 0, 0, size.width, (int) yOf(pen, graph.danger() / graph.top()));
            }
            graph.bars().forEach(series -> drawBars(pen, series));
            drawLine(pen);
            if (chosen > 0) {
                drawChosen(pen);
            }
            for (Verdict error : errors) {
                Point2D.Double point = pointOf(pen, error.turn().number() - 1);
                double radius = pen.pixels(error.grade().isSerious() ? DOT_RADIUS : DOT_RADIUS - 1);
                pen.fill(
                        GradeColors.of(error.grade()),
                        new Ellipse2D.Double(point.x - radius, point.y - radius, 2 * radius, 2 * radius));
            }
            double label = pen.pixels(LABEL_SIZE);
            Rectangle corner = new Rectangle(2, 2, size.width, (int) label);
            pen.write(graph.topLabel(), Pen.Ink.plain(Theme.colors().muted(), label), corner, Pen.Align.LEFT);
        }
    }

    /** The number stands on the side of the line that has more room, halfway up. */
    private void drawChosen(Pen pen) {
        Dimension size = pen.sizeOf(this);
        int x = (int) pointOf(pen, chosen - 1).x;
        pen.fill(Theme.colors().text(), x, 0, 1, size.height);
        boolean isLeft = 2 * x > size.width;
        int gap = (int) pen.pixels(DOT_RADIUS);
        pen.write(
                Text.get("review.brick", chosen),
                Pen.Ink.bold(Theme.colors().text(), pen.pixels(LABEL_SIZE)),
                isLeft ? new Rectangle(0, 0, x - gap, size.height) : new Rectangle(x + gap, 0, size.width, size.height),
                isLeft ? Pen.Align.RIGHT : Pen.Align.LEFT);
    }

    private void drawBars(Pen pen, Graph.Series series) {
        double width = (double) pen.sizeOf(this).width / graph.bricks();
        Path2D bars = new Path2D.Double();
        for (int index = 0; index < graph.bricks(); index++) {
            double top = yOf(pen, graph.heightOf(series, index));
            bars.append(
                    new Rectangle2D.Double(index * width, top, width, yOf(pen, graph.footOf(series, index)) - top),
                    false);
        }
        pen.fill(Palette.fade(colorOf(series.kind()), BAR_OPACITY), bars);
    }

    private void drawLine(Pen pen) {
        Path2D line = new Path2D.Double();
        line.moveTo(0, pointOf(pen, 0).y);
        for (int index = 0; index < graph.bricks(); index++) {
            line.lineTo(pointOf(pen, index).x, pointOf(pen, index).y);
        }
        Path2D area = new Path2D.Double(line);
        area.lineTo(line.getCurrentPoint().getX(), yOf(pen, 0));
        area.lineTo(0, yOf(pen, 0));
        pen.fill(Palette.fade(Theme.colors().accent(), AREA_OPACITY), area);
        pen.outline(Theme.colors().accent(), line, pen.pixels(2));
    }

    private Point2D.Double pointOf(Pen pen, int index) {
        double x = pen.sizeOf(this).width * (2.0 * index + 1) / (2 * graph.bricks());
        return new Point2D.Double(x, yOf(pen, graph.heightOf(graph.main(), index)));
    }

    /** Leaves a margin at the top and the bottom, so that no dot is cut off. */
    private double yOf(Pen pen, double height) {
        double margin = pen.pixels(DOT_RADIUS);
        return margin + (pen.sizeOf(this).height - 2 * margin) * (1 - height);
    }
}
