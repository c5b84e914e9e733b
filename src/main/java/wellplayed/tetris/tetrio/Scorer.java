package wellplayed.tetris.tetrio;

import java.util.ArrayList;
import java.util.List;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Spin;

/** Works out the points and the attacks of each lock in TETR.IO, and keeps the combo and the back-to-back chain. */
final class Scorer {
    /** By spin (none, mini and full), and then by the number of lines. */
    private static final int[][] ATTACKS = {{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}};

    private static final int[][] POINTS = {
        {0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}
    };
    private static final double CHAIN_POINTS_FACTOR = 1.5;
    private static final int COMBO_POINTS = 50;
    private static final int ALL_CLEAR_POINTS = 3500;

    private static final double CHAIN_LOG_FACTOR = 0.8;
    private static final int CHAIN_FRACTION_DIVISOR = 3;
    private static final double COMBO_FACTOR = 0.25;
    private static final double COMBO_LOG_FACTOR = 1.25;
    private static final double SURGE_PARTS = 3;

    private final Options.Attacks rules;
    private final Variants variants;
    private double multiplier;
    private int combo;
    private int chain;

    Scorer(Options.Attacks rules, Variants variants) {
        this.rules = rules;
        this.variants = variants;
        multiplier = rules.multiplier().start();
    }

    /** Returns how many pieces in a row have cleared lines. */
    int combo() {
        return combo;
    }

    /** Returns the length of the back-to-back chain, which is 1 after the first hard clear. */
    int chain() {
        return chain;
    }

    void endFrame(int frame) {
        multiplier = rules.multiplier().after(frame, multiplier);
    }

    /** Scores a lock that has cleared this many lines, of which some had garbage if {@code dug} is true. */
    Reward lock(int lines, Spin spin, boolean dug, boolean allClear) {
        int points = POINTS[spin.ordinal()][lines];
        List<Integer> attacks = new ArrayList<>();
        if (lines == 0) {
            combo = 0;
            return new Reward(points, attacks);
        }
        combo++;
        boolean hard = lines == TetrisBrick.SIZE || spin != Spin.NONE;
        double attack = ATTACKS[spin.ordinal()][lines];
        int gain = chainGain(hard, allClear);
        if (gain == 0) {
            addSurge(attacks);
        }
        chain = gain == 0 ? 0 : (int) Math.min((long) chain + gain, Integer.MAX_VALUE);
        if (chain > 1) {
            points = (int) (points * CHAIN_POINTS_FACTOR);
            attack += chainBonus(allClear, gain);
        }
        points += COMBO_POINTS * (combo - 1);
        attacks.add(multiplied(withCombo(attack), hard && dug && rules.digBonus()));
        if (allClear) {
            points += ALL_CLEAR_POINTS;
            attacks.add(multiplied(rules.allClear().attack(), false));
        }
        return new Reward(points, attacks);
    }

    private int chainGain(boolean hard, boolean allClear) {
        int gain = hard ? 1 : 0;
        int more = allClear ? rules.allClear().chain() : 0;
        return rules.allClear().addsToHardClear() ? gain + more : Math.max(gain, more);
    }

    private double chainBonus(boolean allClear, int gain) {
        if (allClear
                && !rules.allClear().sendsBonus()
                && gain == rules.allClear().chain()) {
            return 0;
        } else if (!rules.chaining()) {
            return 1;
        }
        double log = StrictMath.log(1 + CHAIN_LOG_FACTOR * (chain - 1));
        return Math.floor(1 + log) + (chain > 2 ? (1 + log % 1) / CHAIN_FRACTION_DIVISOR : 0);
    }

    /** Sends what a long chain has charged, in three parts. */
    private void addSurge(List<Integer> attacks) {
        if (rules.charging() && chain > rules.chargeAt()) {
            int surge = multiplied((double) chain - rules.chargeAt() + rules.chargeBase(), false);
            int part = (int) Math.round(surge / SURGE_PARTS);
            attacks.addAll(List.of(part, part, surge - 2 * part));
        }
    }

    private double withCombo(double attack) {
        int earlier = combo - 1;
        double grown = attack * (1 + COMBO_FACTOR * earlier);
        return earlier >= 2 ? Math.max(grown, StrictMath.log(1 + COMBO_LOG_FACTOR * earlier)) : grown;
    }

    private int multiplied(double attack, boolean digBonus) {
        double rows = Math.floor((digBonus ? attack + 1 : attack) * multiplier);
        double withLateBonus = Math.floor(attack * multiplier + 1);
        if (digBonus && rows != withLateBonus && variants.applies(Variant.LATE_DIG_BONUS)) {
            rows = withLateBonus;
        }
        if (rows > Limits.GARBAGE_ROWS) {
            throw new Refusal("tetrio.limit.garbage", Limits.GARBAGE_ROWS);
        }
        return (int) rows;
    }

    /**
     * What a lock earns.
     *
     * @param points the points at level 1
     * @param attacks the rows of each attack, in the order in which they are fired; some may be 0
     */
    record Reward(int points, List<Integer> attacks) {}
}
