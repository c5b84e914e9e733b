/** What both windows share: frame setup, file dialogs and crash handling. Start at {@link Frames}. Internal. */
@NullMarked
package wellplayed.frame;

import org.jspecify.annotations.NullMarked;
