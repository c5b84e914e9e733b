/** The screens of the lessons, the opener trainer and the perfect-clear drill. Start with {@link Training}. Internal. */
@NullMarked
package wellplayed.tetris.ui.training;

import org.jspecify.annotations.NullMarked;
