/**
 * Storage for both games: the {@link DataFolder}, the SQLite {@link Database} (start here), and atomic file writes in
 * {@link SafeFiles}. Internal.
 */
@NullMarked
package wellplayed.store;

import org.jspecify.annotations.NullMarked;
