package wellplayed.tetris.net;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Controller;
import wellplayed.tetris.play.StepClock;
import wellplayed.tetris.records.Attempt;

/** The other side of a network match, which a thread of its own plays in real time. */
public final class Partner implements AutoCloseable {
    private final List<Attempt> rounds = new CopyOnWriteArrayList<>();
    private final Thread thread;
    private volatile Controller hands = Controller.NOBODY;
    private volatile boolean leaves;

    /** Plays until the match is decided, and then stays until it is closed. */
    public Partner(Lobby lobby) {
        thread = new Thread(() -> {
            try {
                Loopback.until(
                        "the partner is in",
                        () -> leaves || lobby.poll(rounds::add).isPresent());
                BotSide side = new BotSide(lobby.match().orElseThrow(), seed -> game -> hands.act(game));
                for (StepClock clock = new StepClock(System::nanoTime); !leaves; Thread.sleep(StepClock.POLL_MILLIS)) {
                    side.play(clock.takeDueSteps());
                }
            } catch (Exception e) {
                throw new IllegalStateException(e);
            } finally {
                lobby.cancel();
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    /** From now on, drops every piece at once. */
    public Partner giveUp() {
        hands = game -> game.makeMove(TetrisGame.HARD_DROP);
        return this;
    }

    public List<Attempt> rounds() {
        return rounds;
    }

    @Override
    public void close() throws InterruptedException {
        leaves = true;
        thread.join();
    }
}
