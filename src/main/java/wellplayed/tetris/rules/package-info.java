/**
 * The well, the rule sets and the modes. Start with {@link wellplayed.tetris.rules.RuleSet}: it is a record of small
 * strategies, so the engine never has to ask whether it plays classic or modern rules.
 *
 * <p>{@code Well}, {@code Setup}, {@code Mode}, {@code Clear}, {@code Spin} and the constants of {@code RuleSet} are
 * public API. The strategies are internal.
 */
@NullMarked
package wellplayed.tetris.rules;

import org.jspecify.annotations.NullMarked;
