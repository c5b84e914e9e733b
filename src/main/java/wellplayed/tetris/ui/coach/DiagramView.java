package wellplayed.tetris.ui.coach;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JPanel;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Diagram;
import wellplayed.tetris.search.Bitboard;
import wellplayed.tetris.ui.board.Grid;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;
import wellplayed.widget.Widgets;

/** Draws a {@link Diagram} as large as it can, with the stack in grey so that the bricks in question stand out. */
final class DiagramView extends JPanel {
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
            int cell =
                    Math.max(1, Math.min(size.width / (Bitboard.WIDTH + 1), (size.height - top - 2) / diagram.rows()));
            int rows = Math.max(diagram.rows(), Math.min(diagram.stack().rows(), (size.height - top - 2) / cell));
            Grid grid = new Grid(
                    new Rectangle((size.width - cell * Bitboard.WIDTH) / 2, top, cell * Bitboard.WIDTH, cell * rows),
                    cell);
            pen.write(
                    diagram.caption(),
                    Pen.Ink.bold(Theme.colors().muted(), pen.pixels(Theme.TEXT_SIZE)),
                    new Rectangle(0, 0, size.width, top),
                    Pen.Align.CENTER);
            WellPainter painter = new WellPainter(tiles);
            painter.drawEmptyWell(pen, grid, Theme.colors().line());
            painter.drawStack(pen, grid, diagram.stack(), true);
            Rectangle box = grid.box();
            pen.fill(Palette.fade(Theme.colors().inset(), STACK_FADE), box.x, box.y, box.width, box.height);
            for (int i = 0; i < diagram.bricks().size(); i++) {
                Diagram.DrawnBrick brick = diagram.bricks().get(i);
                painter.drawBrick(pen, grid, brick.cells(), brick.shape().color());
                mark(
                        pen,
                        grid,
                        diagram.bricks().size() > 1 ? brick.cells() : List.of(),
                        String.valueOf(i + 1),
                        Color.BLACK);
            }
            mark(pen, grid, diagram.holes(), "×", Theme.colors().bad());
        }
    }

    private static void mark(Pen pen, Grid grid, List<Cell> cells, String text, Color color) {
        Pen.Ink ink = Pen.Ink.bold(color, color.equals(Color.BLACK) ? grid.cell() * MARK_SIZE : grid.cell());
        cells.forEach(cell -> pen.write(text, ink, grid.square(cell.x(), cell.y()), Pen.Align.CENTER));
    }
}
