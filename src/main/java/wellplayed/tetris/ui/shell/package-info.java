/** The home screen, and the wiring that joins all features into one window. Internal. */
@NullMarked
package wellplayed.tetris.ui.shell;

import org.jspecify.annotations.NullMarked;
