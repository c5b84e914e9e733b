package wellplayed.tetris.records;

import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.Setup;

/**
 * A game being played, with what is needed to rank it.
 *
 * @param id stays the same through saving and loading, so that a game is ranked only once
 * @param eligible whether a person played it from the start, on this installation, with a seed they did not choose
 * @param match the match that it belongs to, if it is a round of versus
 */
public record Attempt(TetrisGame game, String id, boolean eligible, Optional<Match> match) {
    /** Creates an attempt without a rival. */
    public Attempt(TetrisGame game, String id, boolean eligible) {
        this(game, id, eligible, Optional.empty());
    }

    /** Replays a save, and returns it as an unranked attempt. */
    public static Attempt of(SavedGame saved) throws SaveException {
        return new Attempt(saved.play(), newId(), false, saved.playMatch());
    }

    /** Starts a game, which is eligible for ranking if its setup is standard and it is not practice. */
    public static Attempt ranked(Setup setup) {
        return ranked(new TetrisGame(setup));
    }

    public static Attempt ranked(TetrisGame fresh) {
        Setup setup = fresh.getSetup();
        return new Attempt(fresh, newId(), setup.isStandard() && !setup.mode().isPractice());
    }

    /** Returns this attempt as the first round of a match. The game must not have started. */
    public Attempt against(String rival) {
        return new Attempt(game, id, eligible, Optional.of(Match.against(rival, game.getSetup())));
    }

    /** Returns the next round, with a new seed, if this round is over and the match is undecided. */
    public Optional<Attempt> nextRound() {
        return match.map(before -> before.afterRound(game))
                .filter(now -> game.isOver() && now.outcome() == 0)
                .map(now -> {
                    Setup setup = game.getSetup().withSeed(Setup.randomSeed());
                    Match next = new Match(now.rival(), new TetrisGame(setup), now.won(), now.lost());
                    return new Attempt(new TetrisGame(setup), newId(), isRanked(), Optional.of(next));
                });
    }

    /** Returns a round between two people, which is never ranked. */
    public static Attempt ofFriends(TetrisGame game, Match match) {
        return new Attempt(game, newId(), false, Optional.of(match));
    }

    public static Attempt unranked(TetrisGame game) {
        return new Attempt(game, newId(), false);
    }

    /** Tells whether the game can still be ranked: it is eligible, and has had no assistance. */
    public boolean isRanked() {
        return eligible && !game.getTally().isAssisted();
    }

    /** Tells whether the player can go on with the game. One that was played elsewhere or with a friend can only be watched. */
    public boolean canGoOn() {
        return !game.isOver() && !game.getTally().isImported() && friends().isEmpty();
    }

    /** Returns the names and the terms, if this is a round between two people. */
    public Optional<Friends> friends() {
        return match.flatMap(Match::friends);
    }

    /** Returns the same round with the rival's game as the player's. */
    public Attempt otherSide() {
        Match round = match.orElseThrow();
        return new Attempt(round.rivalGame(), id, false, Optional.of(round.swapped(game)));
    }

    /** Tells whether enough has happened for the game to be worth saving. */
    public boolean hasBegun() {
        Tally tally = game.getTally();
        return match.filter(played -> played.won() + played.lost() > 0).isPresent()
                || tally.bricks() > 0
                || tally.keys() > 0
                || (tally.isAssisted() && game.getWell().height() > 0);
    }

    /** Returns an immutable copy of the current state, which another thread can safely write. */
    public Snapshot snapshot() {
        Tally tally = game.getTally();
        boolean ended = match.map(round -> round.isRoundOver(game)).orElse(game.isOver());
        boolean completed = game.getSetup().mode().isRace() ? tally.isGoalReached() : ended;
        SavedGame saved = SavedGame.of(game);
        int outcome = match.map(before -> before.afterRound(game).outcome()).orElse(0);
        int lead = match.map(round -> round.lead(game)).orElse(0);
        return new Snapshot(
                match.map(saved::with).orElse(saved),
                id,
                isRanked(),
                completed,
                tally.keys(),
                tally.attack(),
                lead,
                outcome);
    }

    private static String newId() {
        Random random = new Random();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
