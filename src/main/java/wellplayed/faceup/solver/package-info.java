/** The exact value of every action in FaceUp, and the review of a game. Internal. */
@NullMarked
package wellplayed.faceup.solver;

import org.jspecify.annotations.NullMarked;
