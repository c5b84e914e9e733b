package wellplayed.tetris.ui.pad;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.system.Configuration;
import wellplayed.store.NativeLibrary;

/** Starts and stops SDL's gamepad subsystem, without video or log output. SDL counts the starts and the stops. */
final class Sdl {
    /** From this Java version on, LWJGL can avoid {@code sun.misc.Unsafe}, whose use prints a warning. */
    private static final int FIRST_JAVA_WITH_FFM_BACKEND = 25;

    private Sdl() {}

    /** Starts SDL, and returns whether that succeeded. If it did, the caller must call {@link #stop} later. */
    static synchronized boolean start() {
        boolean unpacked = NativeLibrary.LWJGL.unpack() && NativeLibrary.SDL.unpack();
        if (!unpacked && !NativeLibrary.canRunFromTemporaryFolder()) {
            return false; // LWJGL's next choice would be to unpack into the current folder.
        }
        try {
            configureBinding();
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
            SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
            return SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
        } catch (LinkageError | RuntimeException e) {
            return false;
        }
    }

    static synchronized void stop() {
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }

    private static void configureBinding() {
        Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        Configuration.MEMORY_ALLOCATOR.set("system");
        if (Runtime.version().feature() >= FIRST_JAVA_WITH_FFM_BACKEND) {
            Configuration.MEMORY_BACKEND.set("ffm");
        }
    }
}
