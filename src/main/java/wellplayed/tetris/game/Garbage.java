package wellplayed.tetris.game;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import wellplayed.tetris.game.Recorded.Figure;
import wellplayed.tetris.rules.Goal;
import wellplayed.tetris.rules.Scoring;
import wellplayed.tetris.rules.SeededRandom;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/** The garbage rows that push the stack up from below: a rival's attacks in versus, and the rows to clear in dig. */
final class Garbage {
    /** Dig mode keeps this many garbage rows in the well, until it has none left to add. */
    private static final int DIG_DEPTH = 10;

    /** Further attacks are dropped: the game would end long before their rows could rise or be cancelled. */
    private static final int MAX_WAITING = 100_000;

    /** The rows that wait to rise, oldest first. An imported game has only their number, {@link #statedWaiting}. */
    private final Deque<Row> waiting = new ArrayDeque<>();

    private final boolean hasRival;
    private final Scoring scoring;
    private final Well well;
    private final Tally tally;
    private final Consumer<GameEvent> listener;
    private final SeededRandom random;
    private int statedWaiting;
    private int rowsSent;
    private int digRowsToAdd;
    private int digRowsInWell;
    private int lastHole = -1;

    Garbage(Setup setup, Well well, Tally tally, Consumer<GameEvent> listener) {
        this.listener = listener;
        this.well = well;
        this.tally = tally;
        this.scoring = setup.rules().scoring();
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
        if (hasRival) {
            add(rows, scoring.garbageDelay());
        }
    }

    /** Adds waiting rows that share a hole, and that can rise after this many steps. */
    void add(int rows, int delay) {
        if (waiting.size() < MAX_WAITING) {
            Row row = new Row(random.nextInt(well.cols()), tally.steps() + delay);
            waiting.addAll(Collections.nCopies(rows, row));
            listener.accept(new GameEvent.Attacked(rows));
        }
    }

    /** Cancels waiting rows with a lock's attacks, and raises some if nothing was cleared. Returns what to send. */
    List<Integer> afterLock(GameEvent.Locked lock) {
        if (tally.isImported()) {
            return afterStatedLock(tally.recording());
        }
        List<Integer> sent = new ArrayList<>();
        for (int attack : tally.lastAttacks()) {
            int left = cancel(attack);
            if (hasRival && left > 0) {
                rowsSent += left;
                sent.add(Math.min(left, Rivalry.MAX_ROWS));
            }
        }
        List<Integer> holes = new ArrayList<>();
        while (lock.rows().isEmpty() && holes.size() < Rivalry.MAX_ROWS_PER_LOCK && isRowReady()) {
            holes.add(waiting.remove().hole());
        }
        raise(holes);
        return sent;
    }

    /** Cancels the oldest waiting rows, ready or not, and returns what is left of the attack. */
    private int cancel(int attack) {
        boolean defendsOpener = hasRival && tally.bricks() <= scoring.openerBricks() && waiting.size() >= rowsSent;
        int cancelled = Math.min(defendsOpener ? 2 * attack : attack, waiting.size());
        for (int i = 0; i < cancelled; i++) {
            waiting.remove();
        }
        return Math.max(0, attack - cancelled);
    }

    private boolean isRowReady() {
        return !waiting.isEmpty() && waiting.element().readyAt() <= tally.steps();
    }

    private void raise(List<Integer> holes) {
        holes.forEach(well::raise);
        if (!holes.isEmpty()) {
            listener.accept(new GameEvent.Raised(holes.size()));
        }
    }

    private List<Integer> afterStatedLock(Recording recording) {
        statedWaiting = Math.max(0, statedWaiting - recording.value(Figure.CANCELLED));
        raiseStated(recording.holes());
        int sent = recording.value(Figure.SENT);
        recording.endLock();
        return sent > 0 ? List.of(sent) : List.of();
    }

    /** Raises waiting rows of an imported game, which have these holes. */
    void raiseStated(List<Integer> holes) {
        statedWaiting = Math.max(0, statedWaiting - holes.size());
        raise(holes);
    }

    /** Sets how many rows wait in an imported game. */
    void stateWaiting(int rows) {
        int arrived = rows - statedWaiting;
        statedWaiting = rows;
        if (arrived > 0) {
            listener.accept(new GameEvent.Attacked(arrived));
        }
    }

    boolean hasToppedOut() {
        return hasRival && well.height() > well.rows() + Well.HIDDEN_ROWS;
    }

    int waiting() {
        return tally.isImported() ? statedWaiting : waiting.size();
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

    /** A row that waits to rise: the column of its hole, and the step from which it may rise. */
    private record Row(int hole, long readyAt) {}
}
