/** Judges play: grades and their reasons, finesse, hints and perfect clears, and the review as text and as a page. Internal. */
@NullMarked
package wellplayed.tetris.coach;

import org.jspecify.annotations.NullMarked;
