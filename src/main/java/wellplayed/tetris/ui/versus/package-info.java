/** Matches against a bot. {@code RivalSheet} chooses the opponent, and {@code VersusRound} plays it. Internal. */
@NullMarked
package wellplayed.tetris.ui.versus;

import org.jspecify.annotations.NullMarked;
