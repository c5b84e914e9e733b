package wellplayed.tetris.ui;

import javax.swing.JFrame;
import wellplayed.store.Settings;
import wellplayed.tetris.ui.input.PadKeys;
import wellplayed.tetris.ui.pad.Gamepads;
import wellplayed.tetris.ui.screen.Desk;
import wellplayed.tetris.ui.screen.Preferences;
import wellplayed.tetris.ui.sound.Speaker;
import wellplayed.theme.Frames;
import wellplayed.theme.Text;

/** A window's speaker and gamepads. Neither is loaded before the first paint, and the game plays without either. */
final class Devices {
    private final Desk desk;
    private final Speaker speaker = new Speaker();

    Devices(JFrame window, Desk desk, Runnable onPadLost) {
        this.desk = desk;
        Settings settings = desk.settings();
        settings.follow(
                () -> speaker.setVolume(settings.get(Preferences.MUTED) ? 0 : settings.get(Preferences.VOLUME)));
        Frames.onClosed(window, speaker::close);
        Frames.onOpened(window, () -> {
            if (window.isDisplayable()) {
                Gamepads pads =
                        Gamepads.start(new PadKeys(name -> desk.stage().notice(Text.get("pad.connected", name)), () -> {
                            desk.stage().notice(Text.get("pad.disconnected"));
                            onPadLost.run();
                        }));
                Frames.onClosed(window, pads::close);
            }
        });
    }

    Speaker speaker() {
        return speaker;
    }

    void toggleMute() {
        boolean muted = !desk.settings().get(Preferences.MUTED);
        desk.settings().set(Preferences.MUTED, muted);
        desk.stage().notice(Text.get(muted ? "sound.off" : "sound.on"));
    }
}
