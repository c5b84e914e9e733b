/**
 * The Tetris Bot Protocol, from both sides, and the referee of matches between bots.
 * {@link wellplayed.tetris.tbp.TbpBot#serve} is API; the rest is internal.
 */
@NullMarked
package wellplayed.tetris.tbp;

import org.jspecify.annotations.NullMarked;
