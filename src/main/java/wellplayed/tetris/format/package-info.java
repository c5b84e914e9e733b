/** Games as text: the {@code .wpgame} file, and the notation of the command line. Internal. */
@NullMarked
package wellplayed.tetris.format;

import org.jspecify.annotations.NullMarked;
