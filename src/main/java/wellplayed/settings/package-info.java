/** The settings file, for both games. Internal. */
@NullMarked
package wellplayed.settings;

import org.jspecify.annotations.NullMarked;
