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

/** The two looks. The one in use belongs to the whole program, as Swing's look and feel does. */
public enum Theme {
    DARK,
    LIGHT;

    /** The size of ordinary text, before the screen's scale. */
    public static final int TEXT_SIZE = 14;

    private static Theme current = DARK;
    private static boolean installed;
    private static boolean changed;

    /** Returns the colours in use. Painters ask each time, so that a change shows at once. */
    public static Palette colors() {
        return current == DARK ? Palette.DARK : Palette.LIGHT;
    }

    /** Returns our one typeface, whose digits are all as wide. The system's fonts supply the scripts that it lacks. */
    public static Font font(int style, float size) {
        return Typeface.DERIVED.computeIfAbsent(List.of(style, size), key -> Typeface.PLAIN.deriveFont(style, size));
    }

    /** Makes sure that one of our looks is in use. */
    public static void install() {
        current.apply();
    }

    /** Tells whether a component that is in no window could still have an earlier look. */
    public static boolean hasEverChanged() {
        return changed;
    }

    /** Starts to load the typeface on another core, while the first window is being made. */
    public static void preload() {
        new Thread(() -> font(Font.PLAIN, TEXT_SIZE), "typeface").start();
    }

    /** Makes this the look of all windows, present and future. */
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
                "@background", Palette.hex(palette.background()),
                "@surface", Palette.hex(palette.surface()),
                "@inset", Palette.hex(palette.inset()),
                "@line", Palette.hex(palette.line()),
                "@foreground", Palette.hex(palette.text()),
                "@muted", Palette.hex(palette.muted()),
                "@accentColor", Palette.hex(palette.accent()),
                "@good", Palette.hex(palette.good()),
                "@bad", Palette.hex(palette.bad())));

        FlatLaf.setPreferredFontFamily(Typeface.PLAIN.getFamily());
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }

    /** Loads the font when it is first needed. */
    private static final class Typeface {
        static final Font PLAIN = load();

        /** By style and size, which painters keep to whole pixels. A font that is made anew forgets its glyphs. */
        static final Map<List<Number>, Font> DERIVED = new ConcurrentHashMap<>();

        private static Font load() {
            FlatRobotoFont.installStyle(FlatRobotoFont.STYLE_REGULAR);
            FlatRobotoFont.installStyle(FlatRobotoFont.STYLE_BOLD);
            return FontUtils.getCompositeFont(FlatRobotoFont.FAMILY, Font.PLAIN, TEXT_SIZE);
        }
    }
}
