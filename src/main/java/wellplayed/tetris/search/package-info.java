/**
 * Where a brick can go, and how: placements on bit boards, the keys that reach them, perft and perfect clears.
 * {@link wellplayed.tetris.search.Placement} is API; the rest is internal.
 */
@NullMarked
package wellplayed.tetris.search;

import org.jspecify.annotations.NullMarked;
