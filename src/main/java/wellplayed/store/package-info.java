/**
 * Storage for both games: the {@link DataFolder}, the SQLite {@link Database} (start here), the {@link Backlog} of
 * changes on their way to it, and atomic file writes in {@link SafeFiles}. Internal.
 */
@NullMarked
package wellplayed.store;

import org.jspecify.annotations.NullMarked;
