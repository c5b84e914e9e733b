/** Turns key and gamepad events into game controls. Start at {@link KeyMap} and {@link GameKeys}. Internal. */
@NullMarked
package wellplayed.tetris.ui.input;

import org.jspecify.annotations.NullMarked;
