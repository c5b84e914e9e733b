/** Reads and writes JSON, with a clear message for each fault in a file. Internal. */
@NullMarked
package wellplayed.json;

import org.jspecify.annotations.NullMarked;
