/** The screen for playing, with its pause and result sheets. Start with {@code PlayScreen}. Internal. */
@NullMarked
package wellplayed.tetris.ui.play;

import org.jspecify.annotations.NullMarked;
