/**
 * Stored Tetris games: the autosave, history, leaderboards and reviews, and the rules for which games are ranked. Start
 * at {@link GameStore}, then {@link GameArchive} for the tables. Internal.
 */
@NullMarked
package wellplayed.tetris.records;

import org.jspecify.annotations.NullMarked;
