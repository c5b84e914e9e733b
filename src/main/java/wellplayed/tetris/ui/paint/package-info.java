/** Draws a game: the well, the bricks, the panels beside them, and the effects. Internal. */
@NullMarked
package wellplayed.tetris.ui.paint;

import org.jspecify.annotations.NullMarked;
