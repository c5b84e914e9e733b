/** The look that both games share: colours, type, text, and the parts that screens are made of. Internal. */
@NullMarked
package wellplayed.theme;

import org.jspecify.annotations.NullMarked;
