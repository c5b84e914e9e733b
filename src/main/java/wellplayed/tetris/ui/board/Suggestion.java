package wellplayed.tetris.ui.board;

import java.awt.Rectangle;
import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Advice on a board: outlined cells, and a line of text below the well. A board shows only the latest one. */
public final class Suggestion implements Overlay {
    private static final double MARK_INSET = 0.42;
    private static final double NOTE_SIZE = 0.46;
    private static final double MIN_NOTE_SIZE = 11;

    private final GamePainter painter;
    private List<Cell> outline = List.of();
    private String note = "";

    public Suggestion(GamePainter painter) {
        this.painter = painter;
    }

    public void show(List<Cell> newOutline, String newNote) {
        outline = newOutline;
        note = newNote;
        painter.add(this);
    }

    public void clear() {
        painter.remove(this);
    }

    /** Returns the words that are drawn with the suggestion, so that a test can read them. */
    public String note() {
        return note;
    }

    @Override
    public void drawUnderGhost(Pen pen, Layout layout) {
        new WellPainter(painter.tiles())
                .drawOutline(pen, layout.grid(), outline, Theme.colors().text());
    }

    /** Marks the middle of each cell, so that the advice can still be read where the ghost lies on it. */
    @Override
    public void drawUnderBrick(Pen pen, Layout layout) {
        int inset = (int) (layout.grid().cell() * MARK_INSET);
        for (Cell cell : outline) {
            Rectangle mark = layout.grid().square(cell.x(), cell.y());
            mark.grow(-inset, -inset);
            pen.fill(Theme.colors().text(), mark);
        }
    }

    @Override
    public void drawOnTop(Pen pen, Layout layout) {
        int top = (int) layout.grid().box().getMaxY();
        int height = (int) Math.min(layout.unit(), layout.size().height - top);
        double size = Math.max(layout.unit() * NOTE_SIZE, pen.pixels(MIN_NOTE_SIZE));
        Rectangle under = new Rectangle(0, top, layout.size().width, height);
        pen.write(note, Pen.Ink.bold(Theme.colors().accent(), size), under, Pen.Align.CENTER);
    }
}
