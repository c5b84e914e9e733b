/** The colours, font and logo of both games. Start at {@link Theme}; {@link Pen} does custom painting. Internal. */
@NullMarked
package wellplayed.theme;

import org.jspecify.annotations.NullMarked;
