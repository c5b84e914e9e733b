package wellplayed.tetris.tetrio;

import wellplayed.text.Text;

/** Stops the import of one game. The message is the reason that the player reads. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String key, Object... arguments) {
        super(Text.get(key, arguments), null, false, false);
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
