/**
 * The game engine, with its move codes, move log and events. Start with {@link wellplayed.tetris.game.TetrisGame} and
 * its method {@code makeMove}. This package is public API.
 */
@NullMarked
package wellplayed.tetris.game;

import org.jspecify.annotations.NullMarked;
