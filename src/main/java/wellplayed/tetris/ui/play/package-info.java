/** The screen on which the player plays, with its pause and its result. Internal. */
@NullMarked
package wellplayed.tetris.ui.play;

import org.jspecify.annotations.NullMarked;
