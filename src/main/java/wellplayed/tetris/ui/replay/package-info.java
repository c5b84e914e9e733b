/** The screens for watching a replay or the bot. Internal. */
@NullMarked
package wellplayed.tetris.ui.replay;

import org.jspecify.annotations.NullMarked;
