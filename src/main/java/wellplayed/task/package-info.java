/** Runs work in the background for a window. Start with {@code Tasks}. Internal. */
@NullMarked
package wellplayed.task;

import org.jspecify.annotations.NullMarked;
