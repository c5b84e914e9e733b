/** Draws a game and shows it in a component. Start with {@code GamePainter} and {@code BoardView}. Internal. */
@NullMarked
package wellplayed.tetris.ui.board;

import org.jspecify.annotations.NullMarked;
