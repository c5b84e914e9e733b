package wellplayed.settings;

import java.util.regex.Pattern;

/** The player's name on leaderboards. It may be in any script, but is limited to one short line. */
public final class PlayerName {
    private static final String DEFAULT = "Player";

    /** The name that the player entered last. */
    public static final Setting<String> SETTING = Setting.text("name", DEFAULT);

    private static final int MAX_LENGTH = 40;

    /** Control characters, line breaks, and the marks that would reverse the text which follows a name. */
    private static final Pattern BREAKS =
            Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]+");

    private PlayerName() {}

    /** Replaces control characters with spaces, trims and shortens a name. A blank name becomes the default. */
    public static String clean(String typed) {
        String name = BREAKS.matcher(typed).replaceAll(" ").strip();
        int length = Math.min(MAX_LENGTH, name.codePointCount(0, name.length()));
        return name.isEmpty()
                ? DEFAULT
                : name.substring(0, name.offsetByCodePoints(0, length)).strip();
    }
}
