package wellplayed.tetris.ui.pad;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/**
 * A gamepad that exists only inside SDL, for the {@link Gamepads} that runs in this JVM. Each change is queued as an
 * event at once, so a press and its release need no pause between them.
 */
public final class VirtualPad implements AutoCloseable {
    public static final String NAME = "Virtual pad";

    private static final int PATIENCE_SECONDS = 20;

    private final int id;
    private final long gamepad;
    private final long joystick;
    private boolean closed;

    /** Plugs in, and waits until the running {@link Gamepads} has noticed. */
    public VirtualPad() {
        check(Sdl.start());
        SDLJoystick.SDL_LockJoysticks();
        try {
            id = attach();
            gamepad = SDLGamepad.SDL_OpenGamepad(id);
            check(gamepad != 0);
            joystick = SDLGamepad.SDL_GetGamepadJoystick(gamepad);
            SDLGamepad.SDL_UpdateGamepads();
        } finally {
            SDLJoystick.SDL_UnlockJoysticks();
        }
        awaitTaken(SDLEvents.SDL_EVENT_GAMEPAD_ADDED);
    }

    public void press(PadButton button) {
        set(button, true);
    }

    public void release(PadButton button) {
        set(button, false);
    }

    /** Moves the left stick sideways, from -1 (left) to 1. */
    public void tiltX(double tilt) {
        setAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) (tilt * Short.MAX_VALUE));
    }

    /** Moves the left stick, from -1 (up) to 1. */
    public void tiltY(double tilt) {
        setAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, (short) (tilt * Short.MAX_VALUE));
    }

    /** Unplugs, with whatever is held still down. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            check(SDLJoystick.SDL_DetachVirtualJoystick(id));
            SDLGamepad.SDL_CloseGamepad(gamepad);
            Sdl.stop();
        }
    }

    /**
     * Calls SDL directly, since LWJGL's wrapper refuses a description without the optional callbacks. Its checks can be
     * turned off only before it loads, which a running {@link Gamepads} has already done.
     */
    private static int attach() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_VirtualJoystickDesc description = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                    .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                    .nbuttons((short) (SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT + 1))
                    .name(stack.UTF8(NAME));
            return JNI.invokePI(description.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }

    private static void awaitTaken(int eventType) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (SDLEvents.SDL_HasEvent(eventType)) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("no Gamepads is running");
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }

    private void set(PadButton button, boolean down) {
        short travel = down ? Short.MAX_VALUE : Short.MIN_VALUE;
        switch (button) {
            case LEFT_TRIGGER -> setAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER, travel);
            case RIGHT_TRIGGER -> setAxis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, travel);
            default -> setButton(sdlNumber(button), down);
        }
    }

    /** Written out apart from the product's table, so that a slip in either shows. */
    private static int sdlNumber(PadButton button) {
        return SDLGamepad.SDL_GetGamepadButtonFromString(
                switch (button) {
                    case UP, DOWN, LEFT, RIGHT -> "dp" + button;
                    case SOUTH -> "a";
                    case EAST -> "b";
                    case WEST -> "x";
                    case NORTH -> "y";
                    case LEFT_BUMPER -> "leftshoulder";
                    case RIGHT_BUMPER -> "rightshoulder";
                    default -> button.name();
                });
    }

    private void setButton(int number, boolean down) {
        check(!closed && SDLJoystick.SDL_SetJoystickVirtualButton(joystick, number, down));
        SDLGamepad.SDL_UpdateGamepads();
    }

    private void setAxis(int number, short value) {
        check(!closed && SDLJoystick.SDL_SetJoystickVirtualAxis(joystick, number, value));
        SDLGamepad.SDL_UpdateGamepads();
    }

    private static void check(boolean succeeded) {
        if (!succeeded) {
            throw new IllegalStateException("the virtual pad failed: " + SDLError.SDL_GetError());
        }
    }
}
