package wellplayed.tetris.ui.board;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;
import javax.swing.Timer;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.play.StepClock;

/** Plays a {@link Seat} at 60 steps a second in a view. The timer runs only while the view is showing. */
public final class SeatRunner {
    private final BoardView view;
    private final StepClock clock = new StepClock(System::nanoTime);
    private final Timer timer = new Timer(StepClock.POLL_MILLIS, event -> playDueSteps());
    private Optional<Seat> running = Optional.empty();

    public SeatRunner(BoardView view) {
        this.view = view;
        view.addHierarchyListener(event -> resetClock());
    }

    public void run(Seat seat) {
        running = Optional.of(seat);
        view.show(seat.game());
        resetClock();
    }

    public void stop() {
        running = Optional.empty();
        resetClock();
    }

    public boolean isRunning() {
        return running.isPresent();
    }

    /** Plays the steps that are due, and returns how much of the next one has passed, from 0 to 1. */
    @CanIgnoreReturnValue
    double playDueSteps() {
        for (int due = clock.takeDueSteps(); due > 0; due--) {
            running.ifPresent(this::step);
        }
        return clock.phase();
    }

    private void step(Seat seat) {
        seat.step();
        view.repaint();
    }

    private void resetClock() {
        clock.restart();
        if (isRunning() && view.isShowing()) {
            timer.start();
        } else {
            timer.stop();
        }
    }
}
