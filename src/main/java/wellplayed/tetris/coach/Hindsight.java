package wellplayed.tetris.coach;

import wellplayed.tetris.game.TetrisGame;

/** Softens the grades that would be unfair, given how a game ended. */
final class Hindsight {
    /** A player who tops out with fewer lines than this needs to survive before thinking of points. */
    private static final int EARLY_LINES = 40;

    /** An attack of this many rows, from one of this many last bricks, is the blow that won a game. */
    private static final int BLOW_ROWS = 4;

    private static final int BLOW_BRICKS = 6;

    private final boolean toppedOutEarly;
    private final boolean beatRival;
    private final int bricks;

    Hindsight(TetrisGame game) {
        boolean hasRival = game.getSetup().mode().hasRival();
        toppedOutEarly = game.isLost() && !hasRival && game.getTally().lines() < EARLY_LINES;
        beatRival = hasRival && game.isOver() && !game.isLost();
        bricks = game.getTally().bricks();
    }

    Verdict soften(Verdict verdict) {
        if (toppedOutEarly && onlyGivesUpPoints(verdict)) {
            return verdict.atMost(Grade.INACCURACY);
        }
        return beatRival && isLastBlow(verdict.turn()) ? verdict.atMost(Grade.GOOD) : verdict;
    }

    /** Tells whether an error's cause is a lost reward, or it clears a line and makes no hole. */
    private static boolean onlyGivesUpPoints(Verdict verdict) {
        return verdict.reason()
                .filter(reason -> reason.fault().isAboutReward() || isCleanClear(verdict.turn()))
                .filter(reason -> verdict.cost().unit() != Cost.Unit.TOP_OUT_CHANCE)
                .isPresent();
    }

    private static boolean isCleanClear(Turn turn) {
        Outcome outcome = Outcome.of(turn.situation(), turn.placement());
        return outcome.lines() > 0 && !outcome.addsHoles();
    }

    /** The coach cannot see the rival's board, so it would save an attack that the player rightly spent on the kill. */
    private boolean isLastBlow(Turn turn) {
        return bricks - turn.number() < BLOW_BRICKS
                && Outcome.of(turn.situation(), turn.placement()).attack() >= BLOW_ROWS;
    }
}
