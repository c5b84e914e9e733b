package wellplayed.tetris.records;

import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Setup;

/**
 * A game that the player has in hand.
 *
 * @param id stays the same through saving and loading, so that one game is ranked once
 * @param eligible whether a person has played it from its start, here, on a seed that they did not choose
 * @param match the rest of the match, if it is a round of versus
 */
public record Attempt(TetrisGame game, String id, boolean eligible, Optional<Match> match) {
    /** Makes a game without a rival. */
    public Attempt(TetrisGame game, String id, boolean eligible) {
        this(game, id, eligible, Optional.empty());
    }

    /** Plays a save through, into a game that is not ranked. */
    public static Attempt of(SavedGame saved) throws SaveException {
        return new Attempt(saved.play(), newId(), false, saved.playMatch());
    }

    /** Starts a game that can be ranked. */
    public static Attempt ranked(Setup setup) {
        return ranked(new TetrisGame(setup));
    }

    public static Attempt ranked(TetrisGame fresh) {
        Setup setup = fresh.getSetup();
        return new Attempt(fresh, newId(), setup.isStandard() && !setup.mode().isPractice());
    }

    /** Makes a game that has not begun the first round of a match. */
    public Attempt against(String rival) {
        return new Attempt(game, id, eligible, Optional.of(Match.against(rival, game.getSetup())));
    }

    /** Returns the next round, on other bricks, if this one is over and its match is not. */
    public Optional<Attempt> nextRound() {
        return match.map(before -> before.counting(game))
                .filter(now -> game.isOver() && now.outcome() == 0)
                .map(now -> {
                    Setup setup = game.getSetup().withSeed(Setup.randomSeed());
                    Match next = new Match(now.rival(), new TetrisGame(setup), now.won(), now.lost());
                    return new Attempt(new TetrisGame(setup), newId(), isRanked(), Optional.of(next));
                });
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
        return match.filter(so -> so.won() + so.lost() > 0).isPresent()
                || tally.bricks() > 0
                || tally.keys() > 0
                || (tally.isAssisted() && game.getWell().height() > 0);
    }

    /** Returns what is to be kept of the game as it stands, for another thread to write. */
    public Snapshot snapshot() {
        Tally tally = game.getTally();
        boolean completed = game.getSetup().mode().isRace() ? tally.isGoalReached() : game.isOver();
        SavedGame saved = SavedGame.of(game);
        int outcome = match.map(before -> before.counting(game).outcome()).orElse(0);
        return new Snapshot(
                match.map(saved::with).orElse(saved), id, isRanked(), completed, tally.keys(), tally.attack(), outcome);
    }

    private static String newId() {
        Random random = new Random();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
