/**
 * The well, the rule sets and the modes. A rule set is a record of small strategies, so that the engine never asks
 * which rules it plays.
 *
 * <p>{@link wellplayed.tetris.rules.Well}, {@link wellplayed.tetris.rules.Setup}, {@link wellplayed.tetris.rules.Mode},
 * {@link wellplayed.tetris.rules.Clear}, {@link wellplayed.tetris.rules.Spin} and the constants of {@link
 * wellplayed.tetris.rules.RuleSet} are API. The strategies are internal.
 */
@NullMarked
package wellplayed.tetris.rules;

import org.jspecify.annotations.NullMarked;
