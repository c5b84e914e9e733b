/** The player's current game and preferences, without Swing. Start with {@code Session}. Internal. */
@NullMarked
package wellplayed.tetris.session;

import org.jspecify.annotations.NullMarked;
