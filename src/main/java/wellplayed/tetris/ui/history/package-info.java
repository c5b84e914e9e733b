/** Past games: their list, the leaderboards and the charts. Start at {@link HistoryScreen}. Internal. */
@NullMarked
package wellplayed.tetris.ui.history;

import org.jspecify.annotations.NullMarked;
