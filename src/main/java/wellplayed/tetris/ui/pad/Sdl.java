package wellplayed.tetris.ui.pad;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.system.Configuration;

/** Starts and stops SDL's gamepad subsystem, quietly, and without video. SDL counts its users. */
final class Sdl {
    /** From this Java on, LWJGL can do without {@code sun.misc.Unsafe}, whose use prints a warning. */
    private static final int FIRST_JAVA_WITH_FFM_BACKEND = 25;

    private Sdl() {}

    /** Tells whether SDL could be started. If so, {@link #stop} must follow. */
    static synchronized boolean start() {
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
