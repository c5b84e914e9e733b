/** The step of the build that writes generated source. Internal. */
@NullMarked
package wellplayed.codegen;

import org.jspecify.annotations.NullMarked;
