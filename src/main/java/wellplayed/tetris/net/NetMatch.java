package wellplayed.tetris.net;

import java.io.InterruptedIOException;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.tetris.format.MoveText;
import wellplayed.tetris.friend.FriendMatch;
import wellplayed.tetris.friend.Phase;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.records.Attempt;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/**
 * A match in which the friend's game is played on another computer. The player's own game never waits for a message. Its
 * moves are sent as they are made, and the friend's are played in a {@link Mirror} as they arrive.
 */
public final class NetMatch extends FriendMatch {
    /** A game that has had to wait goes on once it is no more than this many steps ahead. */
    private static final int CAUGHT_UP = 30;

    private final Link link;
    private final Optional<Host> host;
    private final Side own = new Side();
    private final Side friend = new Side();
    private Optional<Mirror> mirror = Optional.empty();
    private Optional<String> ending = Optional.empty();
    private long movesSent;
    private boolean isLagging;
    private boolean isListening = true;

    NetMatch(Terms terms, Link link, Optional<Host> host, Consumer<Attempt> keep) {
        super(terms, keep);
        this.link = link;
        this.host = host;
    }

    public boolean isHost() {
        return host.isPresent();
    }

    @Override
    public Phase phase() {
        if (ending.isPresent()) {
            return Phase.ENDED;
        } else if (!isInRound()) {
            return own.isReady ? Phase.WAITING : mirror.isPresent() ? Phase.ROUND_OVER : Phase.AGREED;
        } else if (!link.isUp()) {
            return Phase.RECONNECTING;
        } else if (own.isPaused || friend.isPaused) {
            return own.isPaused ? Phase.PAUSED : Phase.FRIEND_PAUSED;
        }
        return isLagging ? Phase.LAGGING : Phase.PLAYING;
    }

    private boolean isInRound() {
        return mirror.isPresent() && !(own.hasEnded && friend.hasEnded);
    }

    /** Tells whether the match is decided, and the friend is known to have all its moves. */
    public boolean isSettled() {
        return !isInRound() && score().outcome() != 0 && (ending.isPresent() || link.isDelivered());
    }

    @Override
    public String news() {
        if (ending.isPresent()) {
            return ending.get();
        } else if (!link.isUp()) {
            return Text.get("network.reconnecting", Math.max(0, link.timeLeft().toSeconds()));
        }
        return friend.isReady
                ? Text.get("network.friendReady", terms().friends().friend())
                : "";
    }

    @Override
    public void update() {
        try {
            while (ending.isEmpty() && takeNext()) {
                beginIfReady();
            }
        } catch (IllegalArgumentException foul) {
            link.send(new Message.Bye(true));
            end(Text.get("error.net.foul", foul.getMessage()));
        }
        if (ending.isEmpty()) {
            followRound();
            setListening(own.isReady || !isSettled());
            link.failure().ifPresent(this::end);
        }
    }

    private boolean takeNext() {
        Optional<Message> next = link.poll();
        next.ifPresent(this::take);
        return next.isPresent();
    }

    private void take(Message message) {
        boolean isPlaying = mirror.isPresent() && !friend.hasEnded;
        if (message instanceof Message.Moves moves && isPlaying) {
            mirror.orElseThrow().play(moves.moves(), own.hasEnded);
        } else if (message instanceof Message.End && isPlaying) {
            Mirror.require(terms().friends().swapped().hasFinished(friendsGame(), game()), "error.net.foul.win");
            friend.hasEnded = true;
        } else if (message instanceof Message.Ready && !isInRound()) {
            friend.isReady = true;
        } else if (message instanceof Message.Pause pause) {
            friend.isPaused = pause.on();
        } else if (message instanceof Message.Bye bye) {
            end(Text.get(
                    bye.foul() ? "error.net.refused" : "network.left",
                    terms().friends().friend()));
        } else {
            throw Errors.invalid("error.net.unexpected");
        }
    }

    /** Sends our new moves, and the end of our game once there is nothing left to play for. */
    private void followRound() {
        if (mirror.isPresent() && !own.hasEnded) {
            settle(game(), friendsGame());
            if (game().getLog().size() > movesSent) {
                link.send(new Message.Moves(MoveText.write(game().getLog(), movesSent)));
                movesSent = game().getLog().size();
            }
            if (terms().friends().hasFinished(game(), friendsGame())) {
                own.hasEnded = true;
                link.send(new Message.End());
            }
        }
        long lead = game().getTally().steps() - friendsGame().getTally().steps();
        isLagging = !own.hasEnded && !friend.hasEnded && (isLagging ? lead > CAUGHT_UP : lead >= Mirror.MOST_LEAD);
        if (!isInRound()) {
            keepRound();
        }
    }

    @Override
    public void goOn() {
        if (phase() == Phase.AGREED || phase() == Phase.ROUND_OVER) {
            own.isReady = true;
            link.send(new Message.Ready());
            beginIfReady();
        }
    }

    private void beginIfReady() {
        if (own.isReady && friend.isReady) {
            if (mirror.isPresent()) {
                beginNextRound();
            }
            Mirror fresh = new Mirror(friendsGame(), game());
            passAttacks(game(), terms().friends().playerShare(), fresh::expect);
            passAttacks(friendsGame(), terms().friends().friendShare(), game()::makeMove);
            mirror = Optional.of(fresh);
            movesSent = 0;
            own.beginRound();
            friend.beginRound();
        }
    }

    @Override
    public void setPaused(boolean paused) {
        if (ending.isEmpty() && paused != own.isPaused && (isInRound() || !paused)) {
            own.isPaused = paused;
            link.send(new Message.Pause(paused));
        }
    }

    @Override
    public void quit() {
        if (ending.isEmpty()) {
            followRound();
            link.send(new Message.Bye(false));
            end(Text.get("network.quit"));
        }
    }

    /** Waits a moment, on any thread, for the last messages to leave. A program must do that before it ends. */
    public void awaitClosed() throws InterruptedIOException {
        try {
            link.awaitClosed();
        } catch (InterruptedException e) {
            throw new InterruptedIOException();
        }
    }

    private void end(String reason) {
        ending = Optional.of(reason);
        keepRound();
        link.close();
        setListening(false);
    }

    private void setListening(boolean listens) {
        if (listens != isListening) {
            isListening = listens;
            host.ifPresent(listener -> listener.setListening(listens));
        }
    }

    /** What one of the two has said. */
    private static final class Side {
        boolean isReady;
        boolean isPaused;
        boolean hasEnded;

        void beginRound() {
            isReady = false;
            isPaused = false;
            hasEnded = false;
        }
    }
}
