package wellplayed.tetris.ui.paint;

import java.awt.Dimension;
import java.util.List;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Pen;
import wellplayed.theme.Text;
import wellplayed.theme.Theme;

/** The picture of one game, in the steps in which a display draws it. */
public final class Scene {
    /** How near to the top the stack may come before the well's frame warns of it. */
    private static final int DANGER_ROWS = 4;

    private final Tiles tiles = new Tiles();
    private final WellPainter wells = new WellPainter(tiles);
    private final Effects effects = new Effects(tiles, System::nanoTime);
    private List<Figure> legend = List.of();
    private boolean hidden;

    public Effects effects() {
        return effects;
    }

    /** Sets the keys that are explained beside the well. */
    public void setLegend(List<Figure> legend) {
        this.legend = legend;
    }

    /** Hides the stack and the queue, so that a pause gives no time to think. */
    public void setHidden(boolean hidden) {
        this.hidden = hidden;
    }

    public boolean isHidden() {
        return hidden;
    }

    /** Clears the picture, and returns where its parts go. */
    public Layout drawBackground(Pen pen, Dimension size, TetrisGame game) {
        pen.fill(Theme.colors().background(), 0, 0, size.width, size.height);
        return Layout.of(size, game.fetchRows(), game.fetchCols());
    }

    public void drawWell(Pen pen, Layout layout, TetrisGame game) {
        Well well = game.getWell();
        boolean danger = !hidden && well.height() > Math.max(well.rows() - DANGER_ROWS, well.rows() / 2);
        wells.drawShaft(
                pen,
                layout.grid(),
                danger ? Theme.colors().bad() : Theme.colors().line());
        if (!hidden) {
            wells.drawStack(pen, layout.grid(), well, game.isOver());
        }
    }

    /** Draws the falling brick and its ghost. */
    public void drawFallingBrick(Pen pen, Layout layout, TetrisGame game) {
        game.getFallingBrick().filter(brick -> !hidden).ifPresent(brick -> {
            wells.drawGhost(pen, layout.grid(), game.getWell(), brick);
            wells.drawBrick(pen, layout.grid(), brick.getCells(), brick.getColorNumber());
        });
    }

    /** Draws the figures left of the well, and the queue right of it. */
    public void drawPanels(Pen pen, Layout layout, TetrisGame game) {
        PanelPainter left = new PanelPainter(pen, layout.left(), layout.unit());
        left.drawFigures(Figure.of(game));
        PanelPainter right = new PanelPainter(pen, layout.right(), layout.unit());
        List<Shape> next = game.getNext();
        right.drawBricks(Text.get("panel.next"), hidden ? List.of() : next, next.size(), wells, false);
        if (!legend.isEmpty()) {
            right.drawLegend(legend);
        }
    }

    public void drawEffects(Pen pen, Layout layout) {
        if (hidden) {
            effects.clear();
        }
        effects.draw(pen, layout);
    }
}
