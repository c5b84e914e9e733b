package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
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
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.BrickReview;
import wellplayed.tetris.coach.Diagram;
import wellplayed.tetris.coach.Grade;
import wellplayed.tetris.coach.Review;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Keys;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Shows the review of a game with at least one brick: a summary, a graph, and one error at a time. */
final class ReviewView extends JPanel {
    /** Below this height the graph is hidden, to leave room for the diagrams. */
    private static final int MIN_HEIGHT_FOR_GRAPH = 480;

    private static final Color AMBER = new Color(0xF2C838);
    private static final Color DARK_AMBER = new Color(0x8A6D00);
    private static final double MISTAKE_REDNESS = 0.5;

    private final List<BrickReview> errors;
    private final Tiles tiles;
    private final EvaluationGraph graph;
    private final JComponent graphCard;
    private final JLabel heading = Widgets.label("", "heading");
    private final Paragraph sentence = new Paragraph("", "");
    private final Paragraph keys = new Paragraph("", "muted");
    private final JPanel diagrams = Widgets.row(Widgets.GAP);
    private final JButton next = Widgets.tool("review.next", () -> step(1));
    private int shown;

    ReviewView(Review review, Tiles tiles, Consumer<BrickReview> tryAgain) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        setOpaque(false);
        this.tiles = tiles;
        errors = review.errors();
        graph = new EvaluationGraph(review, this::show);
        graphCard = Widgets.column(0, Widgets.label(Text.get("review.graph"), "muted"), graph);
        add(Widgets.card(Widgets.column(Widgets.GAP, summary(review), graphCard)), BorderLayout.NORTH);
        if (errors.isEmpty()) {
            add(Widgets.card(Widgets.centredLabel(Text.get("review.flawless"), "title")));
            return;
        }
        JPanel detail = Widgets.clear(new BorderLayout(0, UIScale.scale(Widgets.GAP / 2)));
        JButton retry = Widgets.primaryButton(Text.get("review.try"), () -> tryAgain.accept(errors.get(shown)));
        JPanel tools = Widgets.line(Widgets.tool("review.previous", () -> step(-1)), next, retry);
        detail.add(Widgets.column(2, Widgets.spread(heading, tools), sentence), BorderLayout.NORTH);
        detail.add(diagrams);
        detail.add(keys, BorderLayout.SOUTH);
        add(Widgets.card(detail));
        add(keyMomentButtons(review), BorderLayout.SOUTH);
        Keys.bind(this, "LEFT", () -> step(-1));
        Keys.bind(this, "RIGHT", () -> step(1));
        show(review.keyMoments().get(0));
    }

    private static JComponent summary(Review review) {
        JPanel counts = Widgets.row(Widgets.GAP);
        for (Grade grade : Grade.values()) {
            JLabel count = Widgets.label(Text.number(review.count(grade)), "title");
            count.setForeground(colorOf(grade));
            counts.add(figure(count, Text.of("grade", grade), Text.of("coach.grade", grade)));
        }
        JLabel extraKeys = Widgets.label(Text.number(review.extraKeys()), "title");
        counts.add(figure(extraKeys, Text.get("review.extraKeys"), Text.get("review.extraKeys.tip")));
        JLabel accuracy = Widgets.label(Text.get("review.percent", review.accuracy()), "title");
        accuracy.setForeground(Theme.colors().accent());
        JPanel all = Widgets.clear(new BorderLayout(UIScale.scale(Widgets.PADDING), 0));
        all.add(figure(accuracy, Text.get("review.accuracy"), Text.get("review.accuracy.tip")), BorderLayout.WEST);
        all.add(counts);
        return all;
    }

    /** Returns a value above its name, with a tooltip that says what it means. */
    private static JComponent figure(JLabel value, String name, String meaning) {
        JPanel figure = Widgets.column(0, value, Widgets.label(name, "muted"));
        figure.setToolTipText(meaning);
        return figure;
    }

    private JComponent keyMomentButtons(Review review) {
        List<Component> parts = new ArrayList<>(List.of(Widgets.label(Text.get("review.keyMoments"), "muted")));
        for (BrickReview error : review.keyMoments()) {
            String text = Text.get("review.brick", error.turn().number());
            parts.add(Widgets.styled(Widgets.button(text, () -> show(error)), "segment"));
        }
        return Widgets.line(parts.toArray(Component[]::new));
    }

    /** Returns the colour of a grade in the current theme. */
    private static Color colorOf(Grade grade) {
        Palette colors = Theme.colors();
        Color amber = colors.equals(Palette.DARK) ? AMBER : DARK_AMBER;
        return switch (grade) {
            case BEST, GOOD -> colors.good();
            case INACCURACY -> amber;
            case MISTAKE -> Palette.mix(amber, colors.bad(), MISTAKE_REDNESS);
            case BLUNDER -> colors.bad();
        };
    }

    Optional<BrickReview> shownError() {
        return errors.stream().skip(shown).findFirst();
    }

    private void step(int by) {
        show(errors.get(Math.floorMod(shown + by, errors.size())));
    }

    private void show(BrickReview error) {
        shown = errors.indexOf(error);
        graph.choose(error);
        heading.setText(error.heading());
        heading.setForeground(colorOf(error.grade()));
        Tooltips.setText(sentence, error.verdict().sentence());
        Tooltips.setText(keys, Text.get("review.keys", error.verdict().keys()));
        diagrams.removeAll();
        Diagram.of(error.verdict()).forEach(diagram -> diagrams.add(new DiagramView(diagram, tiles)));
        revalidate();
        repaint();
    }

    @Override
    public void doLayout() {
        graphCard.setVisible(getHeight() >= UIScale.scale(MIN_HEIGHT_FOR_GRAPH) || errors.isEmpty());
        super.doLayout();
    }

    @Override
    public boolean requestFocusInWindow() {
        return next.requestFocusInWindow();
    }

    /** Plots the position's evaluation over the game, with a dot at each error. A click selects the nearest one. */
    private static final class EvaluationGraph extends JPanel {
        private static final double MARGIN = 8;
        private static final double DOT_RADIUS = 4.5;
        private static final double AREA_OPACITY = 0.12;
        private static final int HEIGHT = 84;

        private final double[] heights;
        private final List<BrickReview> errors;
        private Optional<BrickReview> chosen = Optional.empty();

        EvaluationGraph(Review review, Consumer<BrickReview> onChoice) {
            heights = review.graph();
            errors = review.errors();
            setOpaque(false);
            setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT)));
            Widgets.named(this, Text.get("review.graph"));
            addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    double number = 1 + (double) event.getX() / getWidth() * (heights.length - 1);
                    ToDoubleFunction<BrickReview> distance =
                            error -> Math.abs(error.turn().number() - number);
                    errors.stream().min(Comparator.comparingDouble(distance)).ifPresent(onChoice);
                }
            });
        }

        void choose(BrickReview error) {
            chosen = Optional.of(error);
            repaint();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            try (Pen pen = new Pen(graphics)) {
                Palette colors = Theme.colors();
                int bottom = pen.sizeOf(this).height;
                Point2D.Double first = pointOf(pen, 0);
                Path2D line = new Path2D.Double();
                line.moveTo(first.x, first.y);
                for (int index = 0; index < heights.length; index++) {
                    Point2D.Double point = pointOf(pen, index);
                    line.lineTo(point.x, point.y);
                }
                Path2D area = new Path2D.Double(line);
                area.lineTo(line.getCurrentPoint().getX(), bottom);
                area.lineTo(first.x, bottom);
                pen.fill(Palette.fade(colors.accent(), AREA_OPACITY), area);
                chosen.map(error -> pointOf(pen, error.turn().number() - 1))
                        .ifPresent(point -> pen.fill(colors.muted(), (int) point.x, 0, 1, bottom));
                pen.outline(colors.accent(), line, pen.pixels(2));
                for (BrickReview error : errors) {
                    Point2D.Double point = pointOf(pen, error.turn().number() - 1);
                    double radius = pen.pixels(error.grade().isSerious() ? DOT_RADIUS : DOT_RADIUS - 1);
                    Ellipse2D dot = new Ellipse2D.Double(point.x - radius, point.y - radius, 2 * radius, 2 * radius);
                    pen.fill(colorOf(error.grade()), dot);
                }
            }
        }

        private Point2D.Double pointOf(Pen pen, int index) {
            Dimension size = pen.sizeOf(this);
            double margin = pen.pixels(MARGIN);
            return new Point2D.Double(
                    margin + (size.width - 2 * margin) * index / Math.max(1, heights.length - 1),
                    margin + (size.height - 2 * margin) * (1 - heights[index]));
        }
    }

    /** Draws a {@link Diagram} as large as fits. The stack is grey so that the placed bricks stand out. */
    private static final class DiagramView extends JPanel {
        private static final double CAPTION_HEIGHT = 24;
        private static final double MARK_SIZE = 0.66;
        private static final double STACK_FADE = 0.45;

        private final Diagram diagram;
        private final Tiles tiles;

        DiagramView(Diagram diagram, Tiles tiles) {
            this.diagram = diagram;
            this.tiles = tiles;
            setOpaque(false);
            Widgets.named(this, diagram.caption());
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            try (Pen pen = new Pen(graphics)) {
                Dimension size = pen.sizeOf(this);
                int top = (int) pen.pixels(CAPTION_HEIGHT);
                int freeHeight = size.height - top - 2;
                int cell = Math.max(1, Math.min(size.width / (Bitboard.WIDTH + 1), freeHeight / diagram.rows()));
                int rows = Math.max(diagram.rows(), Math.min(diagram.stack().rows(), freeHeight / cell));
                int width = cell * Bitboard.WIDTH;
                Rectangle box = new Rectangle((size.width - width) / 2, top, width, cell * rows);
                Grid grid = new Grid(box, cell);
                Pen.Ink captionInk = Pen.Ink.bold(Theme.colors().muted(), pen.pixels(Theme.TEXT_SIZE));
                pen.write(diagram.caption(), captionInk, new Rectangle(0, 0, size.width, top), Pen.Align.CENTER);
                WellPainter painter = new WellPainter(tiles);
                painter.drawEmptyWell(pen, grid, Theme.colors().line());
                painter.drawBrick(pen, grid, diagram.stackCells(), Well.GARBAGE);
                pen.fill(Palette.fade(Theme.colors().inset(), STACK_FADE), box.x, box.y, box.width, box.height);
                Pen.Ink numberInk = Pen.Ink.bold(Color.BLACK, cell * MARK_SIZE);
                for (int i = 0; i < diagram.bricks().size(); i++) {
                    Diagram.DrawnBrick brick = diagram.bricks().get(i);
                    painter.drawBrick(pen, grid, brick.cells(), brick.shape().color());
                    if (diagram.bricks().size() > 1) {
                        mark(pen, grid, brick.cells(), String.valueOf(i + 1), numberInk);
                    }
                }
                Pen.Ink holeInk = Pen.Ink.bold(Theme.colors().bad(), cell);
                mark(pen, grid, diagram.holes(), "×", holeInk);
            }
        }

        private static void mark(Pen pen, Grid grid, List<Cell> cells, String text, Pen.Ink ink) {
            cells.forEach(cell -> pen.write(text, ink, grid.square(cell.x(), cell.y()), Pen.Align.CENTER));
        }
    }
}
