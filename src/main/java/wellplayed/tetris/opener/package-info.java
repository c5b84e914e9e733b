/**
 * The book of openers, which are the well-known ways to stack the first bags. Start with {@link OpenerBook}. Internal.
 */
@NullMarked
package wellplayed.tetris.opener;

import org.jspecify.annotations.NullMarked;
