/** The home screen, sharing, and the wiring of all features. Start with {@code Screens}. Internal. */
@NullMarked
package wellplayed.tetris.ui.shell;

import org.jspecify.annotations.NullMarked;
