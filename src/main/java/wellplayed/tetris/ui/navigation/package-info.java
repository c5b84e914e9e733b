/** Screens, and the navigator that moves between them. Internal. */
@NullMarked
package wellplayed.tetris.ui.navigation;

import org.jspecify.annotations.NullMarked;
