/** Where a brick can go, and how: placements on bit boards, the keys that reach them, and perft. Internal. */
@NullMarked
package wellplayed.tetris.search;

import org.jspecify.annotations.NullMarked;
