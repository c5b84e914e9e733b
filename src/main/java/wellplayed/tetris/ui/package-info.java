/**
 * The brief's {@link wellplayed.tetris.ui.TetrisWindow} and {@link wellplayed.tetris.ui.TetrisDisplay}, which are API.
 * Everything else here, and in the packages below, is internal.
 */
@NullMarked
package wellplayed.tetris.ui;

import org.jspecify.annotations.NullMarked;
