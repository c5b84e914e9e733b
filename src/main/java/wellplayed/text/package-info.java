/** The words and numbers that a player reads, and other text that is built into the program. Internal. */
@NullMarked
package wellplayed.text;

import org.jspecify.annotations.NullMarked;
