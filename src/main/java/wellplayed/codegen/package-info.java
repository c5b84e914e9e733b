/** The steps of the build that write generated source and classes. Internal. */
@NullMarked
package wellplayed.codegen;

import org.jspecify.annotations.NullMarked;
