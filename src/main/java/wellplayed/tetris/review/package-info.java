/**
 * Turns the coach's verdicts into findings: advice, a few moments, a graph, and the same for a whole match. Start with
 * {@link wellplayed.tetris.review.Findings}. The window, the text and the HTML page all show that one model. Internal.
 */
@NullMarked
package wellplayed.tetris.review;

import org.jspecify.annotations.NullMarked;
