/** The screens for watching a game: {@code ReplayScreen} and {@code BotScreen}. Internal. */
@NullMarked
package wellplayed.tetris.ui.replay;

import org.jspecify.annotations.NullMarked;
