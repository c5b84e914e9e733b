package wellplayed.tetris.ui.friend;

import java.awt.event.KeyEvent;
import java.util.List;
import wellplayed.settings.Settings;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.KeyNames;
import wellplayed.tetris.ui.input.PadKeys;
import wellplayed.tetris.ui.input.Profile;

/** What one person plays with. */
enum Device {
    /** The player's own set of keys, which leaves room for another at the same keyboard. */
    KEYS(0),
    SOLO_KEYS(0),
    PAD_1(1),
    PAD_2(2),
    /** The keys of solo play and any gamepad, for someone who is alone at their screen. */
    ANY(0);

    static final List<Device> OF_TWO_PLAYERS = List.of(KEYS, SOLO_KEYS, PAD_1, PAD_2);

    private final int pad;

    Device(int pad) {
        this.pad = pad;
    }

    boolean isPad() {
        return pad > 0;
    }

    boolean isSourceOf(KeyEvent event) {
        return PadKeys.padOf(event) == pad;
    }

    /** Returns the keys or buttons of the moves, for player 1 or 2. */
    KeyMap keysOf(Settings settings, int number) {
        KeyMap all = (this == SOLO_KEYS ? Profile.solo(settings) : profileOf(settings, number)).keys();
        return all.movesBy(code -> this == ANY || KeyNames.isPad(code) == isPad());
    }

    Profile profileOf(Settings settings, int number) {
        return this == ANY ? Profile.solo(settings) : Profile.ofPlayer(settings, number);
    }
}
