/** Text for the player: messages, number formats, CSV and the version. Start at {@link Text}. Internal. */
@NullMarked
package wellplayed.text;

import org.jspecify.annotations.NullMarked;
