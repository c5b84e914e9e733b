package wellplayed.tetris.training;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.coach.StackProfile;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.text.Text;

/** Judges one try at a {@link Task}, brick by brick. */
public final class TaskTry {
    private final Task task;
    private final List<Placement> solution;
    private Well well;
    private int placed;
    private int lines;
    private boolean solved;

    public TaskTry(Task task) {
        this.task = task;
        solution = task.solution();
        well = task.drawing().start();
    }

    public boolean isSolved() {
        return solved;
    }

    public int bricksLeft() {
        return solution.size() - placed;
    }

    /** Returns the cells to outline for the next brick, if the task shows them. */
    public List<Cell> outline() {
        return task.goal().showsOutline() && bricksLeft() > 0
                ? solution.get(placed).cells()
                : List.of();
    }

    /**
     * Takes the next locked brick, and returns why the try has failed, if it has.
     *
     * @param keys the shifts and rotations that the player used for it
     */
    public Optional<String> judge(Placement placement, Clear clear, long keys) {
        Well before = well;
        well = placement.appliedTo(before.copy());
        Placement wanted = solution.get(placed++);
        lines += clear.lines();
        Optional<String> miss = brokenLimit(before, placement, clear)
                .or(() -> task.goal().showsOutline() ? wrongPlace(before, placement, wanted, keys) : Optional.empty())
                .or(() -> lostChance(placement, clear));
        solved = miss.isEmpty() && isReached(clear);
        return miss.or(() -> when(
                !solved && bricksLeft() == 0,
                "miss." + task.goal().name().toLowerCase(Locale.ROOT),
                lines,
                task.amount()));
    }

    private boolean isReached(Clear clear) {
        return switch (task.goal()) {
            case OUTLINE, FINESSE, STACK, COMBO -> bricksLeft() == 0;
            case LINES -> lines >= task.amount();
            case TETRIS -> clear.lines() == Clear.MOST_LINES;
            case SPIN -> clear.spin() == Spin.FULL && clear.lines() >= task.amount();
            case PERFECT -> clear.perfect();
        };
    }

    private Optional<String> brokenLimit(Well before, Placement placement, Clear clear) {
        Task.Limits limits = task.limits();
        boolean fillsWell = clear.lines() < Clear.MOST_LINES
                && placement.cells().stream().anyMatch(cell -> cell.x() + 1 == limits.well());
        boolean addsHole = new StackProfile(well).holeCount() > new StackProfile(before).holeCount();
        return when(fillsWell, "miss.well", placement.shape())
                .or(() -> when(limits.noHoles() && addsHole, "miss.hole", placement.shape()))
                .or(() -> when(well.height() > limits.height(), "miss.height", well.height(), limits.height()));
    }

    private Optional<String> wrongPlace(Well before, Placement placement, Placement wanted, long keys) {
        String right = Finesse.describe(Task.RULES, before, wanted);
        int extra = task.goal() == Task.Goal.FINESSE ? Finesse.extraKeys(Task.RULES, before, wanted, keys) : 0;
        return when(!placement.covers(wanted), "finesse.missed", right)
                .or(() -> when(extra > 0, "finesse.extra", extra, right));
    }

    /** A combo ends with the first brick that clears nothing, and a T-spin with its T. */
    private Optional<String> lostChance(Placement placement, Clear clear) {
        if (task.goal() == Task.Goal.COMBO) {
            return when(clear.lines() == 0, "miss.combo", placement.shape());
        }
        boolean spendsT = task.goal() == Task.Goal.SPIN && placement.shape() == Shape.T && !isReached(clear);
        String key = switch (clear.spin()) {
            case NONE -> "miss.spin.none";
            case MINI -> "miss.spin.mini";
            case FULL -> "miss.spin.lines";
        };
        return when(spendsT, key, clear.lines(), task.amount());
    }

    private static Optional<String> when(boolean holds, String key, Object... facts) {
        return holds ? Optional.of(Text.get(key, facts)) : Optional.empty();
    }
}
