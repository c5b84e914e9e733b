package wellplayed.tetris.ui.board;

import wellplayed.settings.Setting;
import wellplayed.settings.Settings;

/** The settings that change how a well is drawn. */
public record BoardStyle(boolean ghost, boolean grid, boolean colorBlind, boolean patterns, boolean keyCard) {
    public static final BoardStyle DEFAULT = new BoardStyle(true, true, false, false, true);
    public static final Setting<Boolean> GHOST = Setting.flag("ghost", DEFAULT.ghost);
    public static final Setting<Boolean> GRID = Setting.flag("grid", DEFAULT.grid);
    public static final Setting<Boolean> COLOR_BLIND = Setting.flag("colorBlind", DEFAULT.colorBlind);
    public static final Setting<Boolean> PATTERNS = Setting.flag("patterns", DEFAULT.patterns);
    public static final Setting<Boolean> KEY_CARD = Setting.flag("keyCard", DEFAULT.keyCard);

    public static BoardStyle of(Settings settings) {
        return new BoardStyle(
                settings.get(GHOST),
                settings.get(GRID),
                settings.get(COLOR_BLIND),
                settings.get(PATTERNS),
                settings.get(KEY_CARD));
    }
}
