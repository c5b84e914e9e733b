/** The coach's screens: reviews, habits, puzzles, finesse and hints. Start with {@code ReviewScreen}. Internal. */
@NullMarked
package wellplayed.tetris.ui.coach;

import org.jspecify.annotations.NullMarked;
