package wellplayed.tetris.ui.paint;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Well;
import wellplayed.theme.Pen;
import wellplayed.theme.Text;
import wellplayed.theme.Theme;

/** The picture of one game, in the steps in which a display draws it. */
public final class Scene {
    /** How near to the top the stack may come before the well's frame warns of it. */
    private static final int DANGER_ROWS = 4;

    /** For how many bricks a first-time player sees the keys in the well, and how far down. */
    private static final int TEACHING_BRICKS = 4;

    private static final int TEACHING_ROW = 7;

    private static final Dimension PICTURE = new Dimension(1000, 920);

    private static final double NOTE_SIZE = 0.46;
    private static final double LEAST_NOTE_SIZE = 11;
    private static final double GARBAGE_BAR = 0.3;

    private final Tiles tiles = new Tiles();
    private final WellPainter wells = new WellPainter(tiles);
    private final Effects effects = new Effects(tiles, System::nanoTime);
    private Function<RuleSet, List<Figure>> legend = rules -> List.of();
    private Supplier<List<Figure>> moreFigures = List::of;
    private List<Cell> target = List.of();
    private Optional<Cell> cursor = Optional.empty();
    private String note = "";
    private boolean teaching;
    private boolean hidden;
    private boolean bare;

    public Effects effects() {
        return effects;
    }

    public void setLooks(Looks looks) {
        tiles.setLooks(looks);
    }

    /** Sets the keys that are explained beside the well. Where there is no room, only a newcomer sees them, in it. */
    public void setLegend(Function<RuleSet, List<Figure>> legend, boolean newcomer) {
        this.legend = legend;
        this.teaching = newcomer;
    }

    /** Adds figures that the game itself does not know. */
    public void setMoreFigures(Supplier<List<Figure>> moreFigures) {
        this.moreFigures = moreFigures;
    }

    /** Hides the stack and the queue, so that a pause gives no time to think. */
    public void setHidden(boolean hidden) {
        this.hidden = hidden;
    }

    /** Outlines the cells where a brick should go. */
    public void setTarget(List<Cell> target) {
        this.target = target;
    }

    /** Sets a line of advice under the well. */
    public void setNote(String note) {
        this.note = note;
    }

    public String note() {
        return note;
    }

    /** Frames the cell that the keyboard paints. */
    public void setCursor(Optional<Cell> cursor) {
        this.cursor = cursor;
    }

    public Color colorOf(int number) {
        return tiles.color(number);
    }

    /** Draws the well, the bricks and the panels into a picture. */
    public BufferedImage toPicture(TetrisGame game) {
        BufferedImage picture = new BufferedImage(PICTURE.width, PICTURE.height, BufferedImage.TYPE_INT_RGB);
        try (Pen pen = new Pen(picture.getGraphics())) {
            Layout layout = drawBackground(pen, PICTURE, game);
            drawWell(pen, layout, game);
            drawFallingBrick(pen, layout, game);
            drawPanels(pen, layout, game);
        }
        return picture;
    }

    /** Leaves out all but the well. */
    public void setBare(boolean bare) {
        this.bare = bare;
    }

    /** Returns where the parts of a picture of this size go. */
    public Layout layOut(Dimension size, TetrisGame game) {
        return bare
                ? Layout.bare(size, game.fetchRows(), game.fetchCols())
                : Layout.of(size, game.fetchRows(), game.fetchCols());
    }

    /** Clears the picture, and returns where its parts go. */
    public Layout drawBackground(Pen pen, Dimension size, TetrisGame game) {
        pen.fill(Theme.colors().background(), 0, 0, size.width, size.height);
        return layOut(size, game);
    }

    public void drawWell(Pen pen, Layout layout, TetrisGame game) {
        Well well = game.getWell();
        boolean danger = !hidden && well.height() > Math.max(well.rows() - DANGER_ROWS, well.rows() / 2);
        wells.drawShaft(
                pen,
                layout.grid(),
                danger ? Theme.colors().bad() : Theme.colors().line());
        if (teaching && !bare && isEarlyWithoutLegend(game)) {
            Rectangle place = layout.grid().row(well.flipRow(TEACHING_ROW));
            place.grow(-2 * layout.grid().cell(), 0);
            new PanelPainter(pen, place, layout.unit())
                    .drawLegend(legend.apply(game.getSetup().rules()));
        }
        if (!hidden) {

            wells.drawStack(pen, layout.grid(), well, game.isLost());
            drawWaitingGarbage(pen, layout.grid(), Math.min(well.rows(), game.getWaitingGarbage()));
        }
    }

    private static void drawWaitingGarbage(Pen pen, Grid grid, int rows) {
        int width = (int) Math.max(2, grid.cell() * GARBAGE_BAR);
        for (int y = 0; y < rows; y++) {
            Rectangle row = grid.row(y);
            pen.fill(Theme.colors().bad(), row.x - width - width / 2, row.y, width, row.height - 1);
        }
    }

    /** Draws the falling brick, its ghost, and its target. */
    public void drawFallingBrick(Pen pen, Layout layout, TetrisGame game) {
        game.getFallingBrick().filter(brick -> !hidden).ifPresent(brick -> {
            if (tiles.looks().ghost()) {
                wells.drawGhost(pen, layout.grid(), game.getWell(), brick);
            }
            wells.drawOutline(pen, layout.grid(), target, Theme.colors().text());
            wells.drawBrick(pen, layout.grid(), brick.getCells(), brick.getColorNumber());
        });
    }

    /** Draws the hold and the figures left of the well, and the queue right of it. */
    public void drawPanels(Pen pen, Layout layout, TetrisGame game) {
        if (bare) {
            return;
        }
        RuleSet rules = game.getSetup().rules();
        PanelPainter left = new PanelPainter(pen, layout.left(), layout.unit());
        if (rules.has(Property.HOLD)) {
            left.drawBricks(
                    Text.get("panel.hold"), visible(game.getHeld().stream().toList()), 1, wells, !game.canHold());
        }
        left.drawFigures(Stream.concat(Figure.of(game).stream(), moreFigures.get().stream())
                .toList());
        PanelPainter right = new PanelPainter(pen, layout.right(), layout.unit());
        right.drawBricks(Text.get("panel.next"), visible(game.getNext()), rules.previews(), wells, false);
        if (hasRoomForLegend(game) && !legend.apply(rules).isEmpty()) {
            right.drawLegend(legend.apply(rules));
        }
    }

    public void drawEffects(Pen pen, Layout layout) {
        if (hidden) {
            effects.clear();
        }
        effects.draw(pen, layout);
        if (!hidden && !note.isEmpty()) {
            int top = (int) layout.grid().box().getMaxY();
            Rectangle under = new Rectangle(
                    0, top, layout.size().width, (int) Math.min(layout.unit(), layout.size().height - top));
            pen.write(
                    note,
                    Pen.Ink.bold(
                            Theme.colors().accent(), Math.max(layout.unit() * NOTE_SIZE, pen.pixels(LEAST_NOTE_SIZE))),
                    under,
                    Pen.Align.CENTER);
        }
        cursor.ifPresent(cell -> pen.frame(
                Theme.colors().accent(), layout.grid().square(cell.x(), cell.y()), (int) Math.ceil(pen.pixels(2))));
    }

    private List<Shape> visible(List<Shape> shapes) {
        return hidden ? List.of() : shapes;
    }

    private static boolean isEarlyWithoutLegend(TetrisGame game) {
        return !hasRoomForLegend(game)
                && game.getTally().bricks() < TEACHING_BRICKS
                && !game.getSetup().mode().isPractice();
    }

    private static boolean hasRoomForLegend(TetrisGame game) {
        return !game.getSetup().rules().has(Property.MODERN);
    }
}
