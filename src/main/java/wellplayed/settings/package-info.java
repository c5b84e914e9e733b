/** The settings of both games. {@link Settings} (start here) holds the value of each {@link Setting}. Internal. */
@NullMarked
package wellplayed.settings;

import org.jspecify.annotations.NullMarked;
