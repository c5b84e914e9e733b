package wellplayed.tetris.ui.coach;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JPanel;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.review.Frame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Draws a {@link Frame} as large as fits, with its hold and queue. The stack is grey, so that the brick stands out. */
final class FrameView extends JPanel {
    private static final double CAPTION_HEIGHT = 22;

    /** The hold and the queue are drawn at half size, in strips this many cells wide beside the board. */
    private static final double STRIP = 2.6;

    private static final double PREVIEW_PITCH = 1.5;
    private static final int OPENING_PER_CELL = 8;
    private static final double LABEL_SIZE = 11;
    private static final double STACK_FADE = 0.12;
    private static final double GARBAGE_FADE = 0.55;
    private static final double CLEARED_TINT = 0.18;

    private final WellPainter painter;
    private final Frame frame;
    private final String caption;
    private final int rows;

    /** At least {@code rows} rows are drawn, and more of the well if there is room. */
    FrameView(Frame frame, int rows, String caption, Tiles tiles) {
        this.frame = frame;
        this.rows = rows;
        this.caption = caption;
        painter = new WellPainter(tiles);
        setOpaque(false);
        Widgets.named(this, caption);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        try (Pen pen = new Pen(graphics)) {
            Dimension size = pen.sizeOf(this);
            int text = (int) pen.pixels(CAPTION_HEIGHT);
            int freeHeight = size.height - 2 * text - 2;
            int cell = Math.max(1, Math.min((int) (size.width / (Bitboard.WIDTH + 2 * STRIP)), freeHeight / rows));
            int drawnRows = Math.max(rows, Math.min(frame.stack().rows(), freeHeight / cell));
            int width = cell * Bitboard.WIDTH;
            Grid grid = new Grid(new Rectangle((size.width - width) / 2, text, width, cell * drawnRows), cell);
            Palette colors = Theme.colors();
            double fontSize = pen.pixels(Theme.TEXT_SIZE);
            pen.write(
                    caption, Pen.Ink.bold(colors.text(), fontSize), new Rectangle(size.width, text), Pen.Align.CENTER);
            drawBoard(pen, grid);
            drawSides(pen, grid);
            Rectangle below = new Rectangle(0, text + grid.box().height + 2, size.width, text);
            pen.write(frame.result(), Pen.Ink.bold(colors.good(), fontSize), below, Pen.Align.CENTER);
        }
    }

    private void drawBoard(Pen pen, Grid grid) {
        Palette colors = Theme.colors();
        Well stack = frame.stack();
        painter.drawEmptyWell(pen, grid, colors.line());
        if (grid.box().height < stack.rows() * grid.cell()) {
            // The well goes on above the picture, so its top is left open.
            int opening = Math.max(2, grid.cell() / OPENING_PER_CELL);
            pen.fill(colors.inset(), grid.box().x, grid.box().y - opening, grid.box().width, opening);
        }
        for (int y = 0; y < stack.height(); y++) {
            for (int x = 0; x < stack.cols(); x++) {
                if (!stack.isFree(x, y)) {
                    painter.tiles().draw(pen, Well.GARBAGE, grid.square(x, y));
                    double fade = stack.colorAt(x, y) == Well.GARBAGE ? GARBAGE_FADE : STACK_FADE;
                    pen.fill(Palette.fade(colors.inset(), fade), grid.square(x, y));
                }
            }
        }
        if (grid.box().height > stack.rows() * grid.cell()) {
            Rectangle top = grid.row(stack.rows() - 1);
            pen.fill(colors.muted(), top.x, top.y - 1, top.width, 1);
        }
        for (int y : frame.cleared()) {
            pen.fill(Palette.fade(colors.good(), CLEARED_TINT), grid.row(y));
            pen.frame(colors.good(), grid.row(y), 1);
        }
        painter.drawBrick(
                pen, grid, frame.placement().cells(), frame.placement().shape().color());
        for (Cell hole : frame.holes()) {
            pen.write("×", Pen.Ink.bold(colors.bad(), grid.cell()), grid.square(hole.x(), hole.y()), Pen.Align.CENTER);
        }
        painter.drawWaitingGarbage(pen, grid, Math.min(frame.incoming(), grid.box().height / grid.cell()));
    }

    private void drawSides(Pen pen, Grid grid) {
        Rectangle box = grid.box();
        int strip = (int) (STRIP * grid.cell());
        frame.hold().ifPresent(held -> drawStrip(pen, grid, box.x - strip, "frame.hold", List.of(held)));
        if (frame.incoming() > 0) {
            double size = pen.pixels(Theme.TEXT_SIZE);
            Rectangle foot = new Rectangle(
                    box.x - strip, box.y + box.height - (int) size, strip - grid.cell() / 2 - 2, (int) size);
            pen.write(Text.number(frame.incoming()), Pen.Ink.bold(Theme.colors().bad(), size), foot, Pen.Align.RIGHT);
        }
        if (!frame.next().isEmpty()) {
            drawStrip(pen, grid, box.x + box.width, "frame.next", frame.next());
        }
    }

    private void drawStrip(Pen pen, Grid grid, int left, String titleKey, List<Shape> shapes) {
        int width = (int) (STRIP * grid.cell());
        int top = grid.box().y;
        int titleHeight = (int) pen.pixels(2 * LABEL_SIZE);
        int pitch = (int) (PREVIEW_PITCH * grid.cell());
        Pen.Ink ink = Pen.Ink.plain(Theme.colors().muted(), pen.pixels(LABEL_SIZE));
        pen.write(Text.get(titleKey), ink, new Rectangle(left, top, width, titleHeight), Pen.Align.CENTER);
        for (int i = 0; i < shapes.size(); i++) {
            Rectangle box = new Rectangle(left, top + titleHeight + i * pitch, width, pitch);
            painter.drawPreview(pen, shapes.get(i), shapes.get(i).color(), box, Math.max(1, grid.cell() / 2));
        }
    }

    /** Returns the colour in which garbage appears, for the legend. */
    static Color garbageColor(Tiles tiles) {
        return Palette.mix(tiles.color(Well.GARBAGE), Theme.colors().inset(), GARBAGE_FADE);
    }
}
