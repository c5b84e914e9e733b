/** The {@code Screen} interface, and the back stack of screens. Start with {@code Navigator}. Internal. */
@NullMarked
package wellplayed.tetris.ui.navigation;

import org.jspecify.annotations.NullMarked;
