package wellplayed.tetris.ui.pad;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDL_Event;

/** Reads SDL's events, and reports changes in the combined state of all pads to a listener. SDL must be running. */
final class PadReader implements AutoCloseable {
    private static final String UNNAMED = "Gamepad";

    private final Map<Integer, Pad> pads = new HashMap<>();
    private final Set<PadButton> reported = EnumSet.noneOf(PadButton.class);
    private final SDL_Event event = SDL_Event.calloc();
    private final Gamepads.Listener listener;

    PadReader(Gamepads.Listener listener) {
        this.listener = listener;
    }

    boolean hasPads() {
        return !pads.isEmpty();
    }

    /** Reports all events since the last call. Unlike {@code SDL_PollEvent}, it may run on any thread. */
    void poll() {
        SDLGamepad.SDL_UpdateGamepads();
        while (takeEvent()) {
            handleEvent();
        }
    }

    @Override
    public void close() {
        pads.values().forEach(pad -> SDLGamepad.SDL_CloseGamepad(pad.handle()));
        event.free();
    }

    private boolean takeEvent() {
        int taken = SDLEvents.nSDL_PeepEvents(
                event.address(), 1, SDLEvents.SDL_GETEVENT, SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        return taken > 0;
    }

    private void handleEvent() {
        switch (event.type()) {
            case SDLEvents.SDL_EVENT_GAMEPAD_ADDED -> add(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_REMOVED -> remove(event.gdevice().which());
            case SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDLEvents.SDL_EVENT_GAMEPAD_BUTTON_UP -> {
                var button = event.gbutton();
                change(button.which(), pad -> pad.setButton(button.button(), button.down()));
            }
            case SDLEvents.SDL_EVENT_GAMEPAD_AXIS_MOTION -> {
                var motion = event.gaxis();
                change(motion.which(), pad -> pad.setAxis(motion.axis(), motion.value()));
            }
            default -> {}
        }
    }

    private void add(int id) {
        long handle = pads.containsKey(id) ? 0 : SDLGamepad.SDL_OpenGamepad(id);
        if (handle != 0) {
            int number = IntStream.iterate(1, next -> next + 1)
                    .filter(free -> pads.values().stream().noneMatch(pad -> pad.number() == free))
                    .findFirst()
                    .orElseThrow();
            pads.put(id, new Pad(handle, number));
            listener.connected(requireNonNullElse(SDLGamepad.SDL_GetGamepadName(handle), UNNAMED));
        }
    }

    private void remove(int id) {
        Pad pad = pads.remove(id);
        if (pad != null) {
            SDLGamepad.SDL_CloseGamepad(pad.handle());
            pad.held().forEach(button -> listener.changed(pad.number(), button, false));
            reportChanges();
            listener.disconnected();
        }
    }

    private void change(int id, Consumer<Pad> change) {
        Pad pad = pads.get(id);
        if (pad != null) {
            Set<PadButton> before = pad.held();
            change.accept(pad);
            Set<PadButton> after = pad.held();
            before.stream()
                    .filter(button -> !after.contains(button))
                    .forEach(button -> listener.changed(pad.number(), button, false));
            after.stream()
                    .filter(button -> !before.contains(button))
                    .forEach(button -> listener.changed(pad.number(), button, true));
            reportChanges();
        }
    }

    /** Reports releases before presses, so that a stick flicked from left to right never holds both directions. */
    private void reportChanges() {
        for (PadButton button : PadButton.values()) {
            if (!isHeld(button) && reported.remove(button)) {
                listener.released(button);
            }
        }
        for (PadButton button : PadButton.values()) {
            if (isHeld(button) && reported.add(button)) {
                listener.pressed(button);
            }
        }
    }

    private boolean isHeld(PadButton button) {
        return pads.values().stream().anyMatch(pad -> pad.held().contains(button));
    }
}
