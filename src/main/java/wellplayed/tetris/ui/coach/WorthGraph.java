package wellplayed.tetris.ui.coach;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JPanel;
import wellplayed.tetris.coach.BrickReview;
import wellplayed.tetris.coach.Review;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** The worth of the position over a game, with a dot at each error. A click chooses the nearest error. */
final class WorthGraph extends JPanel {
    private static final double MARGIN = 8;
    private static final double DOT = 4.5;
    private static final double AREA_OPACITY = 0.12;
    private static final int HEIGHT = 84;

    private final double[] heights;
    private final List<BrickReview> errors;
    private Optional<BrickReview> chosen = Optional.empty();

    WorthGraph(Review review, Consumer<BrickReview> onChoice) {
        heights = review.graph();
        errors = review.errors();
        setOpaque(false);
        setPreferredSize(new Dimension(0, UIScale.scale(HEIGHT)));
        Widgets.named(this, Text.get("review.graph"));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                double number = 1 + (double) event.getX() / getWidth() * (heights.length - 1);
                errors.stream()
                        .min(Comparator.comparingDouble(
                                note -> Math.abs(note.turn().number() - number)))
                        .ifPresent(onChoice);
            }
        });
    }

    void choose(BrickReview note) {
        chosen = Optional.of(note);
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            Path2D line = new Path2D.Double();
            for (int index = 0; index < heights.length; index++) {
                Point2D point = pointOf(pen, index);
                if (index == 0) {
                    line.moveTo(point.getX(), point.getY());
                }
                line.lineTo(point.getX(), point.getY());
            }
            Path2D area = new Path2D.Double(line);
            area.lineTo(pointOf(pen, heights.length - 1).getX(), size.height);
            area.lineTo(pointOf(pen, 0).getX(), size.height);
            pen.fill(Palette.fade(Theme.colors().accent(), AREA_OPACITY), area);
            chosen.ifPresent(note -> pen.fill(
                    Theme.colors().muted(),
                    (int) pointOf(pen, note.turn().number() - 1).getX(),
                    0,
                    1,
                    size.height));
            pen.outline(Theme.colors().accent(), line, pen.pixels(2));
            for (BrickReview note : errors) {
                Point2D point = pointOf(pen, note.turn().number() - 1);
                double radius = pen.pixels(note.grade().isSerious() ? DOT : DOT - 1);
                pen.fill(
                        GradeColors.of(note.grade()),
                        new Ellipse2D.Double(point.getX() - radius, point.getY() - radius, 2 * radius, 2 * radius));
            }
        }
    }

    private Point2D pointOf(Pen pen, int index) {
        Dimension size = pen.sizeOf(this);
        double margin = pen.pixels(MARGIN);
        return new Point2D.Double(
                margin + (size.width - 2 * margin) * index / Math.max(1, heights.length - 1),
                margin + (size.height - 2 * margin) * (1 - heights[index]));
    }
}
