/** Exact values of FaceUp's actions, and the hints and reviews built on them. Start at {@link Solver}. Internal. */
@NullMarked
package wellplayed.faceup.solver;

import org.jspecify.annotations.NullMarked;
