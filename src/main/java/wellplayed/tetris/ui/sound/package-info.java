/** Sound effects, which are synthesised and mixed on their own thread. Start at {@link Speaker}. Internal. */
@NullMarked
package wellplayed.tetris.ui.sound;

import org.jspecify.annotations.NullMarked;
