/** Time and hands: the fixed step, and the controllers that feed it moves. Internal. */
@NullMarked
package wellplayed.tetris.play;

import org.jspecify.annotations.NullMarked;
