/** The Swing components that screens are made of. Internal. */
@NullMarked
package wellplayed.widget;

import org.jspecify.annotations.NullMarked;
