package wellplayed.tetris.ui.pad;

/** The buttons of a gamepad. The four face buttons are named by position, since makers label them differently. */
public enum PadButton {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    SOUTH,
    EAST,
    WEST,
    NORTH,
    LEFT_BUMPER,
    RIGHT_BUMPER,
    LEFT_TRIGGER,
    RIGHT_TRIGGER,
    BACK,
    START
}
