package wellplayed.tetris.friend;

import java.util.Random;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;

/**
 * Everything that is fixed before a match between two people.
 *
 * @param level the speed at which a classic game starts. It is 1 under any other rules
 * @param seed decides the bricks of every round
 */
public record Terms(RuleSet rules, int level, long seed, Friends friends) {
    /** Returns the terms of a new match. {@code classicLevel} matters only under classic rules. */
    public static Terms of(RuleSet rules, int classicLevel, Friends friends) {
        return new Terms(rules, modeOf(rules).staysAtLevelOne() ? 1 : classicLevel, Setup.randomSeed(), friends);
    }

    private static Mode modeOf(RuleSet rules) {
        return Mode.VERSUS.rules().contains(rules) ? Mode.VERSUS : Mode.CLASSIC;
    }

    /** Returns the setup of both games in a round. The count of rounds goes on through any rematches. */
    public Setup setupOf(int round) {
        return Setup.of(rules, modeOf(rules), new Random(seed + round).nextLong())
                .withLevel(level);
    }

    public Terms with(Friends others) {
        return new Terms(rules, level, seed, others);
    }
}
