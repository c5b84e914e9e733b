package wellplayed.tetris.ui.screen;

import wellplayed.store.Setting;
import wellplayed.tetris.rules.Hardness;

/** The settings of the Tetris window. */
public final class Preferences {
    public static final Setting<Hardness> HARDNESS = Setting.choice("hardness", Hardness.EASY);

    private Preferences() {}
}
