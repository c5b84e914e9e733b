/**
 * The brief's {@link wellplayed.tetris.ui.TetrisWindow} and {@link wellplayed.tetris.ui.TetrisDisplay}, which are API,
 * and the course of a game in them. All else here, and in the packages below, is internal.
 */
@NullMarked
package wellplayed.tetris.ui;

import org.jspecify.annotations.NullMarked;
