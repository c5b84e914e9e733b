/**
 * The coach: grades and their reasons, finesse, hints, perfect clears, and the verdicts on a game. Start with
 * {@link wellplayed.tetris.coach.Grader}, which explains how a placement is graded. Internal.
 */
@NullMarked
package wellplayed.tetris.coach;

import org.jspecify.annotations.NullMarked;
