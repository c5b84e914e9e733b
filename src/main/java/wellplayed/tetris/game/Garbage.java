package wellplayed.tetris.game;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/** The garbage rows that push the stack up from below: a rival's attacks in versus, and the rows to clear in dig. */
final class Garbage {
    /** Dig mode keeps this many garbage rows in the well, until it has none left to add. */
    private static final int DIG_DEPTH = 10;

    private static final int MAX_ROWS_PER_LOCK = 8;

    /** Further attacks are dropped: the game would end long before their rows could rise or be cancelled. */
    private static final int MAX_WAITING = 100_000;

    /** The column of the hole of each row that waits to rise, oldest first. */
    private final Deque<Integer> waiting = new ArrayDeque<>();

    private final boolean hasRival;
    private final Well well;
    private final Consumer<GameEvent> listener;
    private final SeededRandom random;
    private int digRowsToAdd;
    private int digRowsInWell;
    private int lastHole = -1;

    Garbage(Setup setup, Well well, Consumer<GameEvent> listener) {
        this.listener = listener;
        this.well = well;
        this.hasRival = setup.mode().hasRival();
        this.random = SeededRandom.forGarbage(setup.seed());
        Goal goal = setup.mode().goal();
        this.digRowsToAdd = goal.measure() == Goal.Measure.GARBAGE_ROWS ? goal.amount() : 0;
        addDigRows();
    }

    /** Returns how many of the cleared rows were dig garbage, and adds new rows in their place. */
    int replace(List<Well.Row> cleared) {
        int dug = 0;
        for (Well.Row row : cleared) {
            dug += row.y() < digRowsInWell ? 1 : 0; // Dig garbage is always the lowest rows.
        }
        digRowsInWell -= dug;
        addDigRows();
        return dug;
    }

    void receive(int rows) {
        if (hasRival && waiting.size() < MAX_WAITING) {
            waiting.addAll(Collections.nCopies(rows, random.nextInt(well.cols())));
            listener.accept(new GameEvent.Attacked(rows));
        }
    }

    /** Cancels waiting rows with an attack, and raises some if nothing was cleared. Returns the rows to send. */
    int afterLock(GameEvent.Locked lock) {
        int cancelled = Math.min(lock.attack(), waiting.size());
        for (int i = 0; i < cancelled; i++) {
            waiting.remove();
        }
        int rising = lock.rows().isEmpty() ? Math.min(MAX_ROWS_PER_LOCK, waiting.size()) : 0;
        for (int i = 0; i < rising; i++) {
            well.raise(waiting.remove());
        }
        if (rising > 0) {
            listener.accept(new GameEvent.Raised(rising));
        }
        return hasRival ? lock.attack() - cancelled : 0;
    }

    boolean hasToppedOut() {
        return hasRival && well.height() > well.rows() + Well.HIDDEN_ROWS;
    }

    int waiting() {
        return waiting.size();
    }

    int toDig() {
        return digRowsInWell;
    }

    private void addDigRows() {
        for (; digRowsInWell < DIG_DEPTH && digRowsToAdd > 0; digRowsInWell++, digRowsToAdd--) {
            lastHole = lastHole < 0
                    ? random.nextInt(well.cols())
                    : (lastHole + 1 + random.nextInt(well.cols() - 1)) % well.cols();
            well.raise(lastHole);
        }
    }
}
