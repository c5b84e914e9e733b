package wellplayed.tetris.coach;

import wellplayed.tetris.bot.Bot;
import wellplayed.tetris.bot.Objective;
import wellplayed.tetris.bot.Standing;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.search.Bitboard;

/**
 * What a mode is played for, and how a play-on is valued in it. The value is what the play-on has earned, plus the worth
 * of the position that it has reached.
 *
 * <p>So that all modes can share their grades, values are counted in <em>rows</em>. A row is a row of attack in versus.
 * Elsewhere it is about as much: the points of a line, or one brick of a race.
 */
public enum Measure {
    ATTACK(1000, 2.3),
    /** A row is 200 points at level 1, which is a quarter of a Tetris. */
    POINTS(800, 2.8),
    /** A row is 100 points at speed 1, which is a single line. */
    CLASSIC_POINTS(9400, 3),
    DIG_BRICKS(1400, 3),
    /** A row is a brick, or the keys of a tuck, which take about as long. */
    SPRINT_BRICKS(1200, 2.5);

    /** The worth of topping out, in rows. No position is worth less, so errors in a hopeless one cost little. */
    private static final int LOST = -40;

    /** Classic stacks are judged on a wider scale, on which one that can still be saved may be worth less than that. */
    private static final int LOST_IN_CLASSIC = -100;

    private static final int POINTS_PER_ROW = 200;
    private static final int CLASSIC_POINTS_PER_ROW = 100;

    /** How many bricks the bot needs for a row of a dig. */
    private static final double BRICKS_PER_DIG_ROW = 2.1;

    /** The time for a brick in a game that had no clock, such as a script. */
    private static final double USUAL_SECONDS_PER_BRICK = 0.5;

    private final double evaluationPerRow;
    private final double mistakeRows;

    Measure(int evaluationPerRow, double mistakeRows) {
        this.evaluationPerRow = evaluationPerRow;
        this.mistakeRows = mistakeRows;
    }

    public static Measure of(Objective objective) {
        return switch (objective) {
            case VERSUS, BLIND, LEAGUE -> ATTACK;
            case SCORE -> POINTS;
            case CLASSIC -> CLASSIC_POINTS;
            case DIG -> DIG_BRICKS;
            case SPRINT -> SPRINT_BRICKS;
        };
    }

    /** Returns the cost of the smallest mistake. It is as low as it can be while nine of ten mistakes stand up. */
    double mistakeRows() {
        return mistakeRows;
    }

    /** Tells whether spins, combos and back-to-back earn anything. */
    public boolean rewardsSpins() {
        return this == ATTACK || this == POINTS;
    }

    /** Returns the rows that one placement earns. */
    double earnedBy(Outcome outcome) {
        return switch (this) {
            case ATTACK -> outcome.attack();
            case POINTS -> (double) outcome.points() / POINTS_PER_ROW;
            case CLASSIC_POINTS -> (double) outcome.points() / CLASSIC_POINTS_PER_ROW;
            case DIG_BRICKS, SPRINT_BRICKS -> 0;
        };
    }

    /** Converts a score under the bot's weights to rows. */
    double rows(int evaluation) {
        return evaluation / evaluationPerRow;
    }

    /** Returns the value of a line through the bricks in view. In a sprint, the bot's score says nothing about time. */
    double valueOf(Bot.Plan plan) {
        return this == SPRINT_BRICKS ? 0 : Math.max(lost(), rows(plan.value()));
    }

    /** Returns the value of a standing, in rows. */
    double valueOf(Standing standing) {
        Standing.Earned earned = standing.earned();
        double position = standing.toppedOut() ? lost() : Math.max(lost(), rows(standing.evaluation()));
        return switch (this) {
            case ATTACK -> earned.attack() + position;
            case POINTS -> (double) earned.points() / POINTS_PER_ROW + position;
            case CLASSIC_POINTS -> (double) earned.points() / CLASSIC_POINTS_PER_ROW + position;
            case DIG_BRICKS -> position - earned.bricks() - standing.rowsLeft() * BRICKS_PER_DIG_ROW;
            case SPRINT_BRICKS ->
                (standing.toppedOut() ? lost() : 0) - earned.bricks() - earned.tucks() - bricksToFinish(standing);
        };
    }

    private int lost() {
        return this == CLASSIC_POINTS ? LOST_IN_CLASSIC : LOST;
    }

    /** Tells whether even the best line through the bricks in view is as good as lost. */
    boolean isLost(Bot.Plan plan) {
        return rows(plan.value()) <= lost();
    }

    /** Tells whether a standing is a top-out, or so close to one that it is worth no more. */
    boolean isLost(Standing standing) {
        return standing.toppedOut() || rows(standing.evaluation()) <= lost();
    }

    /** Counts the bricks that a sprint still needs. Rows that are stacked count as begun, unless they are buried. */
    private static double bricksToFinish(Standing standing) {
        Bitboard board = standing.board();
        int buried = board.rowsUpToHighestHole();
        long rows = -1L >>> buried & ~(-1L >>> Math.min(Long.SIZE - 1, buried + standing.rowsLeft()));
        int begun = Long.bitCount(rows) * Bitboard.WIDTH - board.emptyCellsIn(rows);
        // The bot would still dig most buried rows out, so they count half.
        int dugOut =
                Math.min(buried, Math.max(0, standing.rowsLeft() - (board.height() - buried))) * Bitboard.WIDTH / 2;
        return (double) (standing.rowsLeft() * Bitboard.WIDTH - begun - dugOut) / TetrisBrick.SIZE;
    }

    /** Returns a number of rows, and its error, in the unit that the player knows. */
    Cost costOf(double rows, double error, Turn turn) {
        int level = turn.effort().level();
        Cost inRows = new Cost(rows, error, Cost.Unit.ATTACK);
        return switch (this) {
            case ATTACK -> inRows;
            case POINTS -> inRows.times(POINTS_PER_ROW * level, Cost.Unit.POINTS);
            case CLASSIC_POINTS -> inRows.times(CLASSIC_POINTS_PER_ROW * level, Cost.Unit.POINTS);
            case DIG_BRICKS -> inRows.times(1, Cost.Unit.PIECES);
            case SPRINT_BRICKS -> inRows.times(secondsPerBrick(turn), Cost.Unit.SECONDS);
        };
    }

    private static double secondsPerBrick(Turn turn) {
        long steps = turn.after().steps();
        return steps == 0 ? USUAL_SECONDS_PER_BRICK : (double) steps / Gravity.STEPS_PER_SECOND / turn.number();
    }
}
