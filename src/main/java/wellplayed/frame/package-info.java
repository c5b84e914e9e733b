/** What every window shares: its frame, its file dialogs, and the handling of bugs. Internal. */
@NullMarked
package wellplayed.frame;

import org.jspecify.annotations.NullMarked;
