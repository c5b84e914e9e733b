/** The settings screen. Internal. */
@NullMarked
package wellplayed.tetris.ui.settings;

import org.jspecify.annotations.NullMarked;
