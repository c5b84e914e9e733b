/** Lessons, the opener trainer and the perfect-clear drill: what is dealt, and how each placement is judged. Internal. */
@NullMarked
package wellplayed.tetris.training;

import org.jspecify.annotations.NullMarked;
