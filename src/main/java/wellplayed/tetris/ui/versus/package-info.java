/** Matches against a bot: choosing the rival, playing a round, and its result. Internal. */
@NullMarked
package wellplayed.tetris.ui.versus;

import org.jspecify.annotations.NullMarked;
