/** Runs work in the background. Internal. */
@NullMarked
package wellplayed.task;

import org.jspecify.annotations.NullMarked;
