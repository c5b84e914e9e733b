package wellplayed.theme;

import java.awt.Color;
import java.util.Locale;

/**
 * A theme's colours.
 *
 * @param surface the background of cards and sheets
 * @param inset the background of the well and other recessed areas
 * @param faint barely visible lines
 * @param line borders
 * @param muted secondary text, such as captions
 * @param gold the colour of a success
 */
public record Palette(
        Color background,
        Color surface,
        Color inset,
        Color faint,
        Color line,
        Color text,
        Color muted,
        Color accent,
        Color good,
        Color bad,
        Color gold) {

    public static final Palette DARK = new Palette(
            new Color(0x141722),
            new Color(0x1E2231),
            new Color(0x0A0C12),
            new Color(0x171B27),
            new Color(0x343B53),
            new Color(0xE9ECF5),
            new Color(0x959DB8),
            new Color(0x6EA8FE),
            new Color(0x58D68D),
            new Color(0xFF7B7B),
            new Color(0xFFD166));

    public static final Palette LIGHT = new Palette(
            new Color(0xE9ECF3),
            new Color(0xFFFFFF),
            new Color(0xF9FAFD),
            new Color(0xE7EAF1),
            new Color(0xC0C7D8),
            new Color(0x1A1F30),
            new Color(0x58617B),
            new Color(0x2160D4),
            new Color(0x167A45),
            new Color(0xC22F3A),
            new Color(0xA86400));

    private static final int OPAQUE = 255;

    /** Returns the colour with an opacity from 0 to 1. */
    public static Color fade(Color color, double opacity) {
        int alpha = (int) Math.round(OPAQUE * Math.max(0, Math.min(1, opacity)));
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
    }

    /** Blends two colours. A share of 0 gives {@code from}, and 1 gives {@code to}. */
    public static Color mix(Color from, Color to, double share) {
        return com.formdev.flatlaf.util.ColorFunctions.mix(to, from, (float) share);
    }

    /** Returns a colour as {@code #RRGGBB}. */
    static String hex(Color color) {
        return String.format(Locale.ROOT, "#%02X%02X%02X", color.getRed(), color.getGreen(), color.getBlue());
    }
}
