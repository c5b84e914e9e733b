/** The data folder, the database, and the safe writing of files. Internal. */
@NullMarked
package wellplayed.store;

import org.jspecify.annotations.NullMarked;
