package wellplayed.tetris.ui.shell;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.text.Text;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;
import wellplayed.theme.Theme;

/** The large pictures of the two original games. */
enum Artwork implements Art {
    /** A corner of a board, where a T falls towards its slot. */
    BOARD(Shape.T),
    /** A card that is face down, and the ace of hearts. */
    CARDS(Shape.Z);

    private static final List<String> ROWS =
            List.of(".......", "..TTT..", "...T...", "I......", "IL.....", "IL...SS", "ILL.SS.");
    private static final double BOARD_CORNER = 0.06;

    // The measures of the cards are shares of the picture's side.
    private static final Rectangle2D CARD = new Rectangle2D.Double(-0.26, -0.38, 0.52, 0.76);
    private static final Rectangle2D BACK_PATTERN = new Rectangle2D.Double(-0.2, -0.32, 0.4, 0.64);
    private static final Rectangle2D INDEX = new Rectangle2D.Double(-0.22, -0.35, 0.16, 0.16);
    private static final double CARD_CORNER = 0.06;
    private static final double CARD_EDGE = 0.014;
    private static final double FAN_SHIFT = 0.16;
    private static final double FAN_RADIANS = 0.2;
    private static final double HEART_HALF = 0.095;
    private static final double EIGHTH_TURN = Math.PI / 4;

    private final Shape colorOf;

    Artwork(Shape colorOf) {
        this.colorOf = colorOf;
    }

    @Override
    public void paint(Pen pen, Rectangle square, Tiles cells) {
        if (this == BOARD) {
            paintBoard(pen, square, cells);
        } else {
            paintCard(pen, square, -1, cells.color(Shape.J.color()));
            paintCard(pen, square, 1, Color.WHITE);
        }
    }

    @Override
    public Color color(Tiles cells) {
        return cells.color(colorOf.color());
    }

    @Override
    public boolean isLarge() {
        return true;
    }

    private static void paintBoard(Pen pen, Rectangle square, Tiles cells) {
        int corner = (int) (square.width * BOARD_CORNER);
        pen.fillRounded(Theme.colors().inset(), square, corner);
        int cell = (square.width - corner) / ROWS.size();
        int margin = (square.width - cell * ROWS.size()) / 2;
        for (int row = 0; row < ROWS.size(); row++) {
            for (int column = 0; column < ROWS.size(); column++) {
                Rectangle place =
                        new Rectangle(square.x + margin + column * cell, square.y + margin + row * cell, cell, cell);
                Shape.ofLetter(ROWS.get(row).charAt(column)).ifPresent(shape -> cells.draw(pen, shape.color(), place));
            }
        }
    }

    /** Paints the card that leans to the left (-1), face down, or the one that leans to the right (1), face up. */
    private static void paintCard(Pen pen, Rectangle square, int side, Color paper) {
        AffineTransform before = pen.graphics().getTransform();
        pen.graphics().translate(square.getCenterX() + side * FAN_SHIFT * square.width, square.getCenterY());
        pen.graphics().rotate(side * FAN_RADIANS);
        AffineTransform grow = AffineTransform.getScaleInstance(square.width, square.width);
        java.awt.Shape card = grow.createTransformedShape(Pen.rounded(CARD, CARD_CORNER));
        pen.fill(paper, card);
        pen.outline(Theme.colors().line(), card, CARD_EDGE * square.width);
        if (side < 0) {
            java.awt.Shape pattern = grow.createTransformedShape(Pen.rounded(BACK_PATTERN, CARD_CORNER / 2));
            pen.outline(Color.WHITE, pattern, CARD_EDGE * square.width);
        } else {
            Color red = Palette.LIGHT.bad();
            Rectangle2D index = grow.createTransformedShape(INDEX).getBounds2D();
            pen.write(Text.get("home.ace"), Pen.Ink.bold(red, index.getHeight()), index, Pen.Align.CENTER);
            pen.fill(red, heart(HEART_HALF * square.width));
        }
        pen.graphics().setTransform(before);
    }

    /** Returns a heart: a square that stands on its corner, with a disc on each of its upper sides. */
    private static java.awt.Shape heart(double half) {
        Path2D heart = new Path2D.Double(new Rectangle2D.Double(-half, -half, 2 * half, 2 * half));
        heart.append(new Ellipse2D.Double(-2 * half, -half, 2 * half, 2 * half), false);
        heart.append(new Ellipse2D.Double(-half, -2 * half, 2 * half, 2 * half), false);
        AffineTransform place = AffineTransform.getTranslateInstance(0, half / 2);
        place.rotate(EIGHTH_TURN);
        return place.createTransformedShape(heart);
    }
}
