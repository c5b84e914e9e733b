/**
 * Move generation: the placements that a brick can reach, the keys that reach them, perft and perfect clears. Start
 * with {@link Bitboard}, then read {@link MoveGenerator}. {@link Placement} is API; the rest is internal.
 */
@NullMarked
package wellplayed.tetris.search;

import org.jspecify.annotations.NullMarked;
