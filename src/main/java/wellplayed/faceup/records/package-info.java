/** Where FaceUp's deals come from, and its tables in the database. Internal. */
@NullMarked
package wellplayed.faceup.records;

import org.jspecify.annotations.NullMarked;
