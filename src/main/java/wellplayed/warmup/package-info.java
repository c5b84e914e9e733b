/** The training run for the class archive that speeds up startup. It is all in {@link ClassWarmup}. Internal. */
@NullMarked
package wellplayed.warmup;

import org.jspecify.annotations.NullMarked;
