package wellplayed.tetris.ui.pad;

/** Lets tests in other packages load SDL as the gamepads do. */
public final class SdlProbe {
    private SdlProbe() {}

    public static boolean start() {
        return Sdl.start();
    }
}
