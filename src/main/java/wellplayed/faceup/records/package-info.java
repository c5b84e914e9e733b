/** FaceUp's deals ({@link Deal}) and stored games ({@link FaceUpArchive}). Start at {@code Deal}. Internal. */
@NullMarked
package wellplayed.faceup.records;

import org.jspecify.annotations.NullMarked;
