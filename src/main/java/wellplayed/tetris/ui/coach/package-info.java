/** The screens of the coach that need no running game: the review, and the habits. Internal. */
@NullMarked
package wellplayed.tetris.ui.coach;

import org.jspecify.annotations.NullMarked;
