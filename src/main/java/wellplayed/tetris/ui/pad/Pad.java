package wellplayed.tetris.ui.pad;

import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import org.lwjgl.sdl.SDLGamepad;

/** The buttons that are held on one gamepad. The left stick and the triggers count as buttons too. */
final class Pad {
    /** Maps SDL's button numbers to ours. */
    private static final Map<Integer, PadButton> BUTTONS = Map.ofEntries(
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, PadButton.UP),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN, PadButton.DOWN),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, PadButton.LEFT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, PadButton.RIGHT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, PadButton.SOUTH),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, PadButton.EAST),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, PadButton.WEST),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, PadButton.NORTH),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, PadButton.LEFT_BUMPER),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, PadButton.RIGHT_BUMPER),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK, PadButton.BACK),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_START, PadButton.START));

    /** More than half the travel, so that a sideways push is unlikely to count as Up, which may hard drop a brick. */
    private static final int PRESS_THRESHOLD = Short.MAX_VALUE * 60 / 100;

    /** Well below the press threshold, so that a stick that wobbles near it does not press repeatedly. */
    private static final int RELEASE_THRESHOLD = Short.MAX_VALUE * 40 / 100;

    private final Set<PadButton> byButton = EnumSet.noneOf(PadButton.class);
    private final Set<PadButton> byAxis = EnumSet.noneOf(PadButton.class);
    private final long handle;

    private final int number;

    Pad(long handle, int number) {
        this.handle = handle;
        this.number = number;
    }

    int number() {
        return number;
    }

    Set<PadButton> held() {
        Set<PadButton> held = EnumSet.noneOf(PadButton.class);
        held.addAll(byButton);
        held.addAll(byAxis);
        return held;
    }

    /** Returns SDL's pointer to the open gamepad. */
    long handle() {
        return handle;
    }

    void setButton(int sdlButton, boolean down) {
        PadButton button = BUTTONS.get(sdlButton);
        if (button != null) {
            setHeld(byButton, button, down);
        }
    }

    void setAxis(int sdlAxis, int value) {
        switch (sdlAxis) {
            case SDL_GAMEPAD_AXIS_LEFTX -> tilt(PadButton.LEFT, PadButton.RIGHT, value);
            case SDL_GAMEPAD_AXIS_LEFTY -> tilt(PadButton.UP, PadButton.DOWN, value);
            case SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> push(PadButton.LEFT_TRIGGER, value);
            case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> push(PadButton.RIGHT_TRIGGER, value);
            default -> {}
        }
    }

    private void tilt(PadButton negative, PadButton positive, int value) {
        push(negative, -value);
        push(positive, value);
    }

    private void push(PadButton button, int travel) {
        setHeld(byAxis, button, travel > (byAxis.contains(button) ? RELEASE_THRESHOLD : PRESS_THRESHOLD));
    }

    private static void setHeld(Set<PadButton> held, PadButton button, boolean down) {
        if (down) {
            held.add(button);
        } else {
            held.remove(button);
        }
    }
}
