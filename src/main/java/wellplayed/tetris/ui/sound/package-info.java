/** Sound effects, synthesised and mixed off the Swing thread. Internal. */
@NullMarked
package wellplayed.tetris.ui.sound;

import org.jspecify.annotations.NullMarked;
