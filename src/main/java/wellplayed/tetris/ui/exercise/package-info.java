/** The base of the screens on which the player solves tasks on a board: puzzles, drills and lessons. Internal. */
@NullMarked
package wellplayed.tetris.ui.exercise;

import org.jspecify.annotations.NullMarked;
