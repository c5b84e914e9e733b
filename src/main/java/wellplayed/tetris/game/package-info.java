/** The engine: {@link wellplayed.tetris.game.TetrisGame}, its log of moves and its events. This package is API. */
@NullMarked
package wellplayed.tetris.game;

import org.jspecify.annotations.NullMarked;
