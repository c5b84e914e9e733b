/** Gamepads, read through SDL and reduced to presses and releases of buttons. Internal. */
@NullMarked
package wellplayed.tetris.ui.pad;

import org.jspecify.annotations.NullMarked;
