package wellplayed.tetris.friend;

import java.util.function.Consumer;
import wellplayed.tetris.records.Attempt;

/** A match in which both games are played on this computer. */
public final class LocalMatch extends FriendMatch {
    private Phase phase = Phase.PLAYING;

    public LocalMatch(Terms terms, Consumer<Attempt> keep) {
        super(terms, keep);
        connectGames();
    }

    private void connectGames() {
        passAttacks(game(), terms().friends().playerShare(), friendsGame()::makeMove);
        passAttacks(friendsGame(), terms().friends().friendShare(), game()::makeMove);
    }

    @Override
    public Phase phase() {
        return phase;
    }

    @Override
    public void update() {
        settle(game(), friendsGame());
        settle(friendsGame(), game());
        if (phase == Phase.PLAYING && terms().friends().isRoundOver(game(), friendsGame())) {
            phase = Phase.ROUND_OVER;
            keepRound();
        }
    }

    @Override
    public void goOn() {
        if (phase == Phase.ROUND_OVER) {
            beginNextRound();
            connectGames();
            phase = Phase.PLAYING;
        }
    }

    @Override
    public void setPaused(boolean paused) {
        if (phase == Phase.PLAYING || phase == Phase.PAUSED) {
            phase = paused ? Phase.PAUSED : Phase.PLAYING;
        }
    }

    @Override
    public void quit() {
        keepRound();
        phase = Phase.ENDED;
    }
}
