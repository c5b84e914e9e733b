/** FaceUp's Swing interface. Start at {@link FaceUpWindow}, which shows one {@link CardTable} at a time. Internal. */
@NullMarked
package wellplayed.faceup.ui;

import org.jspecify.annotations.NullMarked;
