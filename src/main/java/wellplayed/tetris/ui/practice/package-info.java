/** The tools of a practice game. Internal. */
@NullMarked
package wellplayed.tetris.ui.practice;

import org.jspecify.annotations.NullMarked;
