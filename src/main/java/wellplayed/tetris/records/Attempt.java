package wellplayed.tetris.records;

import java.util.Random;
import java.util.UUID;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

/**
 * A game that the player has in hand.
 *
 * @param id stays the same through saving and loading, so that one game is ranked once
 * @param eligible whether a person has played it from its start, here, on a seed that they did not choose
 */
public record Attempt(TetrisGame game, String id, boolean eligible) {
    /** Starts a game that can be ranked. */
    public static Attempt ranked(Setup setup) {
        return new Attempt(
                new TetrisGame(setup),
                newId(),
                setup.isStandard() && Mode.ranked().contains(setup.mode()));
    }

    public static Attempt unranked(TetrisGame game) {
        return new Attempt(game, newId(), false);
    }

    /** Tells whether the game is still fit for a leaderboard. */
    public boolean isRanked() {
        return eligible && !game.getTally().isAssisted();
    }

    /** Tells whether there is anything worth keeping. */
    public boolean hasBegun() {
        Tally tally = game.getTally();
        return tally.bricks() > 0
                || tally.keys() > 0
                || (tally.isAssisted() && game.getWell().height() > 0);
    }

    /** Returns what is to be kept of the game as it stands, for another thread to write. */
    public Snapshot snapshot() {
        Tally tally = game.getTally();
        boolean completed = game.getSetup().mode().isRace() ? tally.isGoalReached() : game.isOver();
        return new Snapshot(SavedGame.of(game), id, isRanked(), completed, tally.keys(), tally.attack());
    }

    private static String newId() {
        Random random = new Random();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
