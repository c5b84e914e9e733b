package wellplayed.theme;

import java.awt.Color;
import java.util.Locale;

/**
 * A theme's colours.
 *
 * @param surface cards and sheets, which lie on the background
 * @param inset the well, and other areas that lie below it
 * @param faint a line that is hardly seen
 * @param line a border
 * @param muted text that explains other text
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
        Color bad) {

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
            new Color(0xFF7B7B));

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
            new Color(0xC22F3A));

    private static final int OPAQUE = 255;

    /** Returns the colour with an opacity from 0 to 1. */
    public static Color fade(Color color, double opacity) {
        int alpha = (int) Math.round(OPAQUE * Math.max(0, Math.min(1, opacity)));
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), alpha);
    }

    /** Returns a colour that has gone a share of the way, from 0 to 1, towards another. */
    public static Color mix(Color from, Color to, double share) {
        return com.formdev.flatlaf.util.ColorFunctions.mix(to, from, (float) share);
    }

    /** Returns a colour as {@code #RRGGBB}. */
    static String hex(Color color) {
        return String.format(Locale.ROOT, "#%02X%02X%02X", color.getRed(), color.getGreen(), color.getBlue());
    }
}
