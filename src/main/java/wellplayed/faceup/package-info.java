/** The card game FaceUp: the brief's four classes, and the few that they lean on. This package is API. */
@NullMarked
package wellplayed.faceup;

import org.jspecify.annotations.NullMarked;
