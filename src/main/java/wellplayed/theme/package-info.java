/** The look of both games: colours, the typeface, the logo, and drawing on whole pixels. Internal. */
@NullMarked
package wellplayed.theme;

import org.jspecify.annotations.NullMarked;
