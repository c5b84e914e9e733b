/**
 * The computer player: an evaluation of named features, a search through the previews, and the hands that press its keys.
 * {@link wellplayed.tetris.bot.Strategy} and {@link wellplayed.tetris.bot.Situation} are API; the rest is internal.
 */
@NullMarked
package wellplayed.tetris.bot;

import org.jspecify.annotations.NullMarked;
