/**
 * The brief's {@link wellplayed.tetris.ui.TetrisWindow} and {@link wellplayed.tetris.ui.TetrisDisplay}, which are
 * public API. Start with the window. Everything else here, and in the subpackages, is internal.
 */
@NullMarked
package wellplayed.tetris.ui;

import org.jspecify.annotations.NullMarked;
