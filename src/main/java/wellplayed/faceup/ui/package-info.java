/** FaceUp's card table. Internal. */
@NullMarked
package wellplayed.faceup.ui;

import org.jspecify.annotations.NullMarked;
