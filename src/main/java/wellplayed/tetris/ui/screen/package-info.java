/** The screens and sheets around the game. Internal. */
@NullMarked
package wellplayed.tetris.ui.screen;

import org.jspecify.annotations.NullMarked;
