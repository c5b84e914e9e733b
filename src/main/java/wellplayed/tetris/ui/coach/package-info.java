/** The coach in the window: reviews, habits, puzzles, the finesse drill, and hints. Internal. */
@NullMarked
package wellplayed.tetris.ui.coach;

import org.jspecify.annotations.NullMarked;
