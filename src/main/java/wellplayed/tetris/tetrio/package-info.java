/**
 * Reads the replays of TETR.IO, and turns each of their games into a game of ours. Start at {@link TetrioFile}.
 * Internal.
 */
@NullMarked
package wellplayed.tetris.tetrio;

import org.jspecify.annotations.NullMarked;
