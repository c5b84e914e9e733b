package wellplayed.settings;

import java.util.regex.Pattern;

/** Names on the leaderboard: any script, one line, and short enough for a table. */
public final class PlayerName {
    /** The name of a player who has given none. */
    public static final String NOBODY = "Player";

    /** The name that was given last. */
    public static final Setting<String> SETTING = Setting.text("name", NOBODY);

    /** The most characters that a name keeps. */
    public static final int MAX_LENGTH = 40;

    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");

    private PlayerName() {}

    public static String clean(String typed) {
        String name = BREAKS.matcher(typed).replaceAll(" ").strip();
        int length = Math.min(MAX_LENGTH, name.codePointCount(0, name.length()));
        return name.isEmpty() ? NOBODY : name.substring(0, name.offsetByCodePoints(0, length));
    }
}
