/** The screens that look back: the list of all games, the charts of progress, and the chart of one game. Internal. */
@NullMarked
package wellplayed.tetris.ui.history;

import org.jspecify.annotations.NullMarked;
