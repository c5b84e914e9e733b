package wellplayed.theme;

import wellplayed.settings.Setting;
import wellplayed.settings.Settings;

/** The appearance settings, which apply to all windows. */
public final class Appearance {
    public static final Setting<Theme> THEME = Setting.choice("theme", Theme.DARK);
    public static final Setting<Boolean> REDUCED_MOTION = Setting.flag("reducedMotion", false);

    private static boolean reducedMotion;

    private Appearance() {}

    /** Applies these settings now, and whenever they change. */
    public static void follow(Settings settings) {
        settings.follow(() -> {
            settings.get(THEME).apply();
            reducedMotion = settings.get(REDUCED_MOTION);
        });
    }

    /** Returns true if the player has asked for no movement or flashing in animations. */
    public static boolean isMotionReduced() {
        return reducedMotion;
    }
}
