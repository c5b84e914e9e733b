/**
 * The computer player. Start with {@link Bot}, the beam search. {@link Evaluator} scores its positions, and
 * {@link BotController} presses the keys. {@link Strategy} and {@link Situation} are API; the rest is internal.
 */
@NullMarked
package wellplayed.tetris.bot;

import org.jspecify.annotations.NullMarked;
