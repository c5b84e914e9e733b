/** Imports replays in the window, and shows an imported match. Internal. */
@NullMarked
package wellplayed.tetris.ui.imports;

import org.jspecify.annotations.NullMarked;
