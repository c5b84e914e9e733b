/** Which key means what. Internal. */
@NullMarked
package wellplayed.tetris.ui.input;

import org.jspecify.annotations.NullMarked;
