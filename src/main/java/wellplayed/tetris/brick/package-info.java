/** The brief's bricks: {@link wellplayed.tetris.brick.TetrisBrick} and its seven shapes. This package is API. */
@NullMarked
package wellplayed.tetris.brick;

import org.jspecify.annotations.NullMarked;
