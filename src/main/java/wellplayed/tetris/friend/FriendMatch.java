package wellplayed.tetris.friend;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.rules.Setup;

/**
 * The rounds of a match between two people, and of their rematches. It has no clock of its own. Whoever plays it steps
 * each game that {@link #mayMove} and calls {@link #update} after every step and every key, all on one thread.
 */
public abstract class FriendMatch {
    private final Terms terms;
    private final Consumer<Attempt> keep;
    private Attempt round;
    private int roundsBefore;
    private boolean isKept;

    /** {@code keep} gets each round once, when it is over or is given up. */
    protected FriendMatch(Terms terms, Consumer<Attempt> keep) {
        this.terms = terms;
        this.keep = keep;
        round = newRound(terms, 0, 0, 0);
    }

    private static Attempt newRound(Terms terms, int number, int won, int lost) {
        Setup setup = terms.setupOf(number);
        Match match = new Match(Match.FRIEND, new TetrisGame(setup), won, lost, Optional.of(terms.friends()));
        return Attempt.ofFriends(new TetrisGame(setup), match);
    }

    public abstract Phase phase();

    /** Passes on what has happened since the last call, and ends the round if it is decided. */
    public abstract void update();

    /** Says that the player is ready for the next round or, once the match is decided, for a rematch. */
    public abstract void goOn();

    public abstract void setPaused(boolean paused);

    /** Ends the match, and keeps what has been played. Calling it again does nothing. */
    public abstract void quit();

    /** Returns what there is to say about the other side, such as why the match has ended. It may be empty. */
    public String news() {
        return "";
    }

    public final Terms terms() {
        return terms;
    }

    public final Attempt round() {
        return round;
    }

    public final TetrisGame game() {
        return round.game();
    }

    public final TetrisGame friendsGame() {
        return round.match().orElseThrow().rivalGame();
    }

    /** Returns the score, with the present round once that is over. */
    public final Match score() {
        return round.match().orElseThrow().afterRound(game());
    }

    /** Tells whether one of the two games takes keys and steps at the moment. */
    public final boolean mayMove(TetrisGame side) {
        boolean hasFinished = side == game()
                ? terms.friends().hasFinished(side, friendsGame())
                : terms.friends().swapped().hasFinished(side, game());
        return phase() == Phase.PLAYING && !hasFinished;
    }

    protected final void beginNextRound() {
        Match score = score();
        boolean isRematch = score.outcome() != 0;
        round = newRound(terms, ++roundsBefore, isRematch ? 0 : score.won(), isRematch ? 0 : score.lost());
        isKept = false;
    }

    protected final void keepRound() {
        if (!isKept && game().getLog().size() > 0) {
            isKept = true;
            keep.accept(round);
        }
    }

    /** Makes a game the winner if it has outlasted the other. */
    protected static void settle(TetrisGame game, TetrisGame other) {
        if (Friends.hasOutlasted(game, other)) {
            game.makeMove(Rivalry.RIVAL_OUT);
        }
    }

    /** Passes on the move for each attack that a game sends, cut down to a share. Parts of a row add up over the round. */
    protected static void passAttacks(TetrisGame from, int share, IntConsumer to) {
        from.addListener(new Consumer<>() {
            private int hundredths;

            @Override
            public void accept(GameEvent event) {
                hundredths += event instanceof GameEvent.Sent sent ? sent.rows() * share : 0;
                if (hundredths >= Friends.FULL_SHARE) {
                    to.accept(Rivalry.attack(hundredths / Friends.FULL_SHARE));
                    hundredths %= Friends.FULL_SHARE;
                }
            }
        });
    }
}
