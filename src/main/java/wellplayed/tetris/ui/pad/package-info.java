/** Reads gamepads through SDL, and reports button presses and releases. Start at {@link Gamepads}. Internal. */
@NullMarked
package wellplayed.tetris.ui.pad;

import org.jspecify.annotations.NullMarked;
