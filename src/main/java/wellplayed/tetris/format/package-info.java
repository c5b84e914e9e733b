/**
 * Text formats for Tetris: {@code .wpgame} saves (start at {@link SavedGame} and {@link SaveFile}), fumen (start at
 * {@link Fumen}), and the notation of the command line ({@link Notation}, {@link MoveScript}). Internal.
 */
@NullMarked
package wellplayed.tetris.format;

import org.jspecify.annotations.NullMarked;
