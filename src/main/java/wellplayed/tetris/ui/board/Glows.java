package wellplayed.tetris.ui.board;

import java.awt.Color;
import java.awt.Rectangle;
import wellplayed.theme.Palette;
import wellplayed.theme.Pen;

/** Draws the soft lights of the effects. Each is faint enough that an empty cell still looks empty. */
final class Glows {
    /** The opacity of a glow's brightest edge inside the well. */
    private static final double INSIDE = 0.3;

    /** A glow is drawn as this many strips of falling opacity, which costs far less than a gradient. */
    private static final int STRIPS = 12;

    private static final double HALO_WIDTH = 0.45;
    private static final double HALO_OPACITY = 0.7;
    private static final double BEAM_LENGTH = 3;

    private Glows() {}

    /** Lights a rectangle of the well, most brightly at its bottom or at its top. {@code strength} is from 0 to 1. */
    static void wash(Pen pen, Rectangle area, Color color, double strength, boolean fromBottom) {
        for (int i = 0; i < STRIPS; i++) {
            int top = area.y + area.height * i / STRIPS;
            int bottom = area.y + area.height * (i + 1) / STRIPS;
            double share = (double) (fromBottom ? i + 1 : STRIPS - i) / STRIPS;
            pen.fill(Palette.fade(color, INSIDE * strength * share * share), area.x, top, area.width, bottom - top);
        }
    }

    /** Draws a halo around the well's frame. */
    static void halo(Pen pen, Grid grid, Color color, double strength) {
        int rings = STRIPS / 2;
        int thickness = (int) Math.max(1, grid.cell() * HALO_WIDTH / rings);
        Rectangle ring = new Rectangle(grid.box());
        for (int i = rings; i > 0; i--) {
            ring.grow(thickness, thickness);
            pen.frame(Palette.fade(color, HALO_OPACITY * strength * i * i / (rings * rings)), ring, thickness);
        }
    }

    /** Draws the light of a cleared row, which shoots out of both sides of the well and thins as it goes. */
    static void beams(Pen pen, Grid grid, int row, Color color, double progress) {
        Rectangle band = grid.row(row);
        band.grow(0, (int) (-grid.cell() * progress / 2));
        int strip = (int) Math.ceil(grid.cell() * BEAM_LENGTH * Math.sqrt(progress) / STRIPS);
        for (int i = 0; i < STRIPS; i++) {
            Color faded = Palette.fade(color, (1 - progress) * (STRIPS - i) / STRIPS);
            pen.fill(faded, band.x - (i + 1) * strip, band.y, strip, band.height);
            pen.fill(faded, band.x + band.width + i * strip, band.y, strip, band.height);
        }
    }
}
