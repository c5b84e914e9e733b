package wellplayed.tetris.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * League points and attack. A combo multiplies a clear's attack, and a long back-to-back chain charges a surge, which
 * is released when the chain breaks. Attack is worked out in thousandths of a row, and rounded down at the end.
 */
record LeagueScoring() implements Scoring {
    /** Indexed by {@link Spin} and then by lines cleared, as is {@link #ATTACK}. */
    private static final int[][] POINTS = {
        {0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}
    };

    private static final int[][] ATTACK = {{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}};
    private static final int COMBO_POINTS = 50;
    private static final int PERFECT_POINTS = 3500;
    private static final int PERFECT_ATTACK = 5;
    private static final int LINES_PER_LEVEL = 10;

    /** One row of attack, in the unit that attack is worked out in. */
    private static final int ROW = 1000;

    /** Each step of a combo adds a quarter of the clear's attack. */
    private static final int COMBO_BONUS = ROW / 4;

    /** From its second step on, a combo sends at least ln(1 + 1.25 × step), even if its clears are singles. */
    private static final double COMBO_FLOOR_GROWTH = 1.25;

    /** A chain of more hard clears than this has charged a surge. */
    private static final int SURGE_AFTER = 4;

    private static final int SURGE_PARTS = 3;

    /** Attack grows after three minutes, so that a round comes to an end. */
    private static final int GROWTH_STARTS = 10_800;

    /** From then on, attack grows by its first size in every 125 seconds. */
    private static final int GROWTH_STEPS = 7500;

    private static final int GARBAGE_DELAY_STEPS = 20;
    private static final int OPENER_BRICKS = 14;

    @Override
    public int points(Clear clear) {
        int base = Scoring.lookUp(POINTS[clear.spin().ordinal()], clear.lines());
        return base
                + (clear.backToBack() ? base / 2 : 0)
                + COMBO_POINTS * clear.combo()
                + (clear.perfect() ? PERFECT_POINTS : 0);
    }

    @Override
    public int surge(Streak streak) {
        return streak.hardClears() > SURGE_AFTER ? streak.hardClears() - 1 : 0;
    }

    @Override
    public List<Integer> attacks(Clear clear, Streak before, boolean dug, long roundSteps) {
        List<Integer> attacks = new ArrayList<>();
        if (clear.lines() == 0) {
            return attacks;
        }
        if (!keepsChain(clear.lines(), clear.spin(), clear.perfect())) {
            int surge = grown(surge(before) * ROW, roundSteps);
            int part = (surge + 1) / SURGE_PARTS; // A third, rounded to the nearest row.
            attacks.addAll(List.of(part, part, surge - 2 * part));
        }
        int digBonus = dug && Clear.isHard(clear.lines(), clear.spin()) ? ROW : 0;
        attacks.add(grown(exactAttack(clear) + digBonus, roundSteps));
        attacks.add(clear.perfect() ? grown(PERFECT_ATTACK * ROW, roundSteps) : 0);
        attacks.removeIf(rows -> rows == 0);
        return attacks;
    }

    private static int exactAttack(Clear clear) {
        int base = Scoring.lookUp(ATTACK[clear.spin().ordinal()], clear.lines()) + (clear.backToBack() ? 1 : 0);
        int attack = base * (ROW + COMBO_BONUS * clear.combo());
        if (base > 0 || clear.combo() < 2) {
            return attack;
        }
        // StrictMath gives the same digits on every machine.
        return (int) (ROW * StrictMath.log(1 + COMBO_FLOOR_GROWTH * clear.combo()));
    }

    /** Returns the whole rows of an exact attack, at this time in a round. */
    private static int grown(int exactAttack, long roundSteps) {
        long late = Math.max(0, roundSteps - GROWTH_STARTS);
        return (int) (exactAttack * (GROWTH_STEPS + late) / GROWTH_STEPS / ROW);
    }

    @Override
    public boolean keepsChain(int lines, Spin spin, boolean perfect) {
        return Clear.isHard(lines, spin) || (lines > 0 && perfect);
    }

    @Override
    public int garbageDelay() {
        return GARBAGE_DELAY_STEPS;
    }

    @Override
    public int openerBricks() {
        return OPENER_BRICKS;
    }

    @Override
    public int dropPoints() {
        return 1;
    }

    @Override
    public int linesPerLevel() {
        return LINES_PER_LEVEL;
    }
}
