/**
 * The fixed time step, and the controllers that turn keys, replays and bots into moves. Start with {@link
 * wellplayed.tetris.play.Controller}. Versus matches and practice positions are here too. Internal.
 */
@NullMarked
package wellplayed.tetris.play;

import org.jspecify.annotations.NullMarked;
