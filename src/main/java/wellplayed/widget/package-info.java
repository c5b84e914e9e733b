/** The Swing components that screens are built from. Start at {@link Stage} and {@link Widgets}. Internal. */
@NullMarked
package wellplayed.widget;

import org.jspecify.annotations.NullMarked;
