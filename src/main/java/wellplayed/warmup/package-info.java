/** Runs the code of a start once, without a window, so that the launcher can archive its classes. Internal. */
@NullMarked
package wellplayed.warmup;

import org.jspecify.annotations.NullMarked;
