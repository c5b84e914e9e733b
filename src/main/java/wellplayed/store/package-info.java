/** The data folder, the database and the settings file, for both games and knowing neither. Internal. */
@NullMarked
package wellplayed.store;

import org.jspecify.annotations.NullMarked;
