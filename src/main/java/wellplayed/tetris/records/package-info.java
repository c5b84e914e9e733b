/** What is kept of Tetris games: the autosave, the database's queries, and the right to be ranked. Internal. */
@NullMarked
package wellplayed.tetris.records;

import org.jspecify.annotations.NullMarked;
