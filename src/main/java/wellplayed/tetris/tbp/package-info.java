/**
 * The Tetris Bot Protocol (TBP). Start with {@link TbpBot}, the bot's side. {@link TbpClient} is the frontend's side,
 * and {@link Referee} runs matches between bots. {@link TbpBot#serve} is API; the rest is internal.
 */
@NullMarked
package wellplayed.tetris.tbp;

import org.jspecify.annotations.NullMarked;
