package wellplayed.tetris.rules;

import java.util.List;

/** Modern points and attack, which reward T-spins, back-to-back, combos and perfect clears. */
record ModernScoring() implements Scoring {
    /** Indexed by {@link Spin} and then by lines cleared, as is {@link #ATTACK}. */
    private static final int[][] POINTS = {{0, 100, 300, 500, 800}, {100, 200, 400}, {400, 800, 1200, 1600}};

    private static final int[][] ATTACK = {{0, 0, 1, 2, 4}, {0, 0, 1}, {0, 2, 4, 6}};
    private static final int[] PERFECT_POINTS = {0, 800, 1200, 1800, 2000};
    private static final int[] COMBO_ATTACK = {0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
    private static final int BACK_TO_BACK_PERFECT_POINTS = 3200;
    private static final int COMBO_POINTS = 50;
    private static final int PERFECT_ATTACK = 10;
    private static final int LINES_PER_LEVEL = 10;

    @Override
    public int points(Clear clear) {
        int base = Scoring.lookUp(POINTS[clear.spin().ordinal()], clear.lines());
        return base + (clear.backToBack() ? base / 2 : 0) + COMBO_POINTS * clear.combo() + perfectPoints(clear);
    }

    private static int perfectPoints(Clear clear) {
        if (!clear.perfect()) {
            return 0;
        }
        return clear.backToBack() && clear.lines() >= Clear.MOST_LINES
                ? BACK_TO_BACK_PERFECT_POINTS
                : Scoring.lookUp(PERFECT_POINTS, clear.lines());
    }

    @Override
    public List<Integer> attacks(Clear clear, Streak before, boolean dug, long roundSteps) {
        int rows = Scoring.lookUp(ATTACK[clear.spin().ordinal()], clear.lines())
                + (clear.backToBack() ? 1 : 0)
                + Scoring.lookUp(COMBO_ATTACK, clear.combo())
                + (clear.perfect() ? PERFECT_ATTACK : 0);
        return rows == 0 ? List.of() : List.of(rows);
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
