/** JSON with clear error messages: {@link Json} parses and formats it, and {@link Fields} checks types. Internal. */
@NullMarked
package wellplayed.json;

import org.jspecify.annotations.NullMarked;
