package wellplayed.tetris.ui.help;

import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.IntFunction;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.board.WellPainter;
import wellplayed.text.Text;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** Pieces in a row, as they spawn, each above a caption. */
record Pieces(List<Shape> shapes, IntFunction<String> caption) implements Picture {
    /** The seven pieces, each with the name that Classic gives it and its letter. */
    static final Pieces NAMED = new Pieces(
            Shape.ALL,
            i -> Text.get(
                    "help.picture.piece",
                    Shape.ALL.get(i).title(),
                    Shape.ALL.get(i).letter()));

    static final Pieces BAG = numbered("SLITZOJ");
    static final Pieces QUEUE = numbered("LITZO");
    static final Pieces HOLD =
            new Pieces(List.of(Shape.I, Shape.S), i -> Text.get(i == 0 ? "help.picture.held" : "help.picture.falling"));

    /** The width of a piece's place, in cells. */
    private static final int PLACE_CELLS = 5;

    private static final int LARGEST_CELL = 14;

    private static Pieces numbered(String letters) {
        return new Pieces(Notation.parseQueue(letters), i -> Text.number(i + 1L));
    }

    @Override
    public boolean isWide() {
        return shapes.size() == Shape.ALL.size();
    }

    @Override
    public void paint(Pen pen, Rectangle box, Tiles tiles) {
        double width = (double) box.width / shapes.size();
        int cell = (int) Math.min(pen.pixels(LARGEST_CELL), width / PLACE_CELLS);
        Pen.Ink ink = Pen.Ink.plain(Theme.colors().text(), pen.pixels(Theme.TEXT_SIZE));
        for (int i = 0; i < shapes.size(); i++) {
            Rectangle2D.Double place =
                    new Rectangle2D.Double(box.x + i * width, box.y + ink.size() / 2, width, box.height / 2.0);
            new WellPainter(tiles).drawPreview(pen, shapes.get(i), shapes.get(i).color(), place, cell);
            place.y = box.getCenterY();
            pen.write(caption.apply(i), ink, place, Pen.Align.CENTER);
        }
    }
}
