/** Draws a game, and shows it in a component. Internal. */
@NullMarked
package wellplayed.tetris.ui.board;

import org.jspecify.annotations.NullMarked;
