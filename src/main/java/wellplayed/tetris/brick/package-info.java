/**
 * The bricks. Start with {@link wellplayed.tetris.brick.TetrisBrick}, then read any one of its seven subclasses, which
 * each define a shape. This package is public API.
 */
@NullMarked
package wellplayed.tetris.brick;

import org.jspecify.annotations.NullMarked;
