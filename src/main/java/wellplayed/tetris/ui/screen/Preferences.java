package wellplayed.tetris.ui.screen;

import wellplayed.store.Setting;
import wellplayed.tetris.records.PlayerName;
import wellplayed.tetris.rules.Hardness;

/** The settings of the Tetris window. */
public final class Preferences {
    public static final Setting<String> NAME = Setting.text("name", PlayerName.NOBODY);
    public static final Setting<Hardness> HARDNESS = Setting.choice("hardness", Hardness.EASY);

    private Preferences() {}
}
