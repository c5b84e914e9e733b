package wellplayed.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.roboto.FlatRobotoFont;
import com.formdev.flatlaf.util.FontUtils;
import java.awt.Font;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import wellplayed.store.NativeLibrary;

/** The dark and the light theme. Like Swing's look and feel, the current theme is global to the program. */
public enum Theme {
    DARK,
    LIGHT;

    /** The size of ordinary text, before scaling. */
    public static final int TEXT_SIZE = 14;

    private static Theme current = DARK;
    private static boolean installed;
    private static boolean changed;

    /** Returns the current theme's colours. Do not cache them, so that a change of theme shows at once. */
    public static Palette colors() {
        return current == DARK ? Palette.DARK : Palette.LIGHT;
    }

    /** Returns the program's font, whose digits have equal widths. System fonts supply any scripts that it lacks. */
    public static Font font(int style, float size) {
        return Typeface.DERIVED.computeIfAbsent(List.of(style, size), key -> Typeface.PLAIN.deriveFont(style, size));
    }

    /** Installs the current theme as Swing's look and feel, unless that has been done. */
    public static void install() {
        current.apply();
    }

    /** Returns true if the theme was ever switched, so that a component outside any window may have the old one. */
    public static boolean hasEverChanged() {
        return changed;
    }

    /** Starts loading the font on another thread, so that this overlaps with creating the first window. */
    public static void preload() {
        NativeLibrary.unpackForWindow();
        new Thread(() -> font(Font.PLAIN, TEXT_SIZE), "typeface").start();
    }

    /** Applies this theme to all open and future windows. */
    public void apply() {
        if (installed && current == this) {
            return;
        }
        changed = installed;
        current = this;
        installed = true;
        Palette palette = colors();
        FlatLaf.registerCustomDefaultsSource("wellplayed.theme");
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@background",
                Palette.hex(palette.background()),
                "@surface",
                Palette.hex(palette.surface()),
                "@inset",
                Palette.hex(palette.inset()),
                "@line",
                Palette.hex(palette.line()),
                "@foreground",
                Palette.hex(palette.text()),
                "@muted",
                Palette.hex(palette.muted()),
                "@accentColor",
                Palette.hex(palette.accent()),
                "@good",
                Palette.hex(palette.good()),
                "@bad",
                Palette.hex(palette.bad()),
                "@gold",
                Palette.hex(palette.gold())));

        FlatLaf.setPreferredFontFamily(Typeface.PLAIN.getFamily());
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    /** Loads the font when it is first needed. */
    private static final class Typeface {
        static final Font PLAIN = load();

        /** Fonts cached by style and size, since a new font loses its glyph cache. Painters use only whole sizes. */
        static final Map<List<Number>, Font> DERIVED = new ConcurrentHashMap<>();

        private static Font load() {
            FlatRobotoFont.installStyle(FlatRobotoFont.STYLE_REGULAR);
            FlatRobotoFont.installStyle(FlatRobotoFont.STYLE_BOLD);
            return FontUtils.getCompositeFont(FlatRobotoFont.FAMILY, Font.PLAIN, TEXT_SIZE);
        }
    }
}
