/** The game that the player has in hand, from its start to its record, without Swing. Internal. */
@NullMarked
package wellplayed.tetris.session;

import org.jspecify.annotations.NullMarked;
