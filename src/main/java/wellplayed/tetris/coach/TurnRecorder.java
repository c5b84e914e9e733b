package wellplayed.tetris.coach;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.game.Edit;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Pace;
import wellplayed.tetris.search.Placement;

/**
 * Replays a game, and notes each brick as a {@link Turn}.
 *
 * <p>An imported game is graded by our rules, so its placements have the spins that our rules give them. If garbage
 * rises there while a brick falls, the turn begins anew, so that its well is always the one that the brick locked in.
 */
final class TurnRecorder {
    private final List<Turn> turns = new ArrayList<>();

    /** For each turn, how many rows of garbage had risen under the stack in the whole game before its brick locked. */
    private final List<Integer> risen = new ArrayList<>();

    private final TetrisGame game;
    private final KeyClock keys = new KeyClock();
    private @Nullable Situation atSpawn;
    private long position;
    private int level;
    private int received;
    private int risenAtSpawn;

    private TurnRecorder(TetrisGame game) {
        this.game = game;
        game.addListener(event -> {
            if (event instanceof GameEvent.Raised raised) {
                received += raised.rows();
            } else if (event instanceof GameEvent.Locked lock) {
                record(
                        requireNonNull(atSpawn),
                        Placement.of(lock.brick(), lock.clear().spin()));
                atSpawn = null;
            }
        });
    }

    static List<Turn> turnsOf(TetrisGame played) {
        TurnRecorder recorder = new TurnRecorder(new TetrisGame(played.getSetup()));
        played.getLog().forEachRun((code, count) -> {
            for (int i = 0; i < count; i++) {
                recorder.make(code);
            }
        });
        return IntStream.range(0, recorder.turns.size())
                .mapToObj(index ->
                        recorder.turns.get(index).withSequel(recorder.lineFrom(index), recorder.rowsDueAt(index)))
                .toList();
    }

    private void make(int code) {
        if (Edit.changesPosition(code)) {
            atSpawn = null;
        } else if (atSpawn == null) {
            beginTurn();
            keys.beginBrick();
        }
        keys.count(code);
        game.makeMove(code);
        if (Move.kind(code) == Recorded.RAISE && !game.isOver()) {
            beginTurn();
        }
    }

    private void beginTurn() {
        atSpawn = Situation.of(game);
        position = game.getLog().size();
        level = game.getTally().level();
        Tally tally = game.getTally();
        // In a dig, rows rise to replace those that are cleared.
        int dugAndLeft = game.getRowsToDig() == 0 ? 0 : game.getRowsToDig() - (int) tally.remaining();
        risenAtSpawn = received + dugAndLeft;
    }

    private void record(Situation situation, Placement locked) {
        Tally tally = game.getTally();
        Placement placement =
                tally.isImported() ? locked.nearestOf(situation.placements()).orElse(locked) : locked;
        Pace pace = new Pace(game.hasGravity() || tally.isImported() ? level : 0, keys.stepsPerKey());
        Turn.Totals totals = new Turn.Totals(
                tally.steps(),
                tally.lines(),
                tally.attack(),
                received,
                game.getWaitingGarbage(),
                game.getWell().height());
        turns.add(new Turn(
                turns.size() + 1,
                position,
                situation,
                List.of(placement),
                pace,
                Math.min(situation.counters().waiting(), Rivalry.MAX_ROWS_PER_LOCK),
                keys.effort(level, situation, placement),
                totals));
        risen.add(risenAtSpawn);
    }

    /**
     * Returns the placements from a turn on, as far as their bricks were in view then. Garbage that rose meanwhile was
     * not in view, so the later placements are moved down by its rows, and the line ends where that does not work.
     */
    private List<Placement> lineFrom(int first) {
        List<Placement> line = new ArrayList<>(turns.get(first).line());
        Situation expected = turns.get(first).situation().after(line.get(0));
        for (int index = first + 1; index < turns.size() && !expected.queue().isEmpty(); index++) {
            int rows = risen.get(index) - risen.get(first);
            Placement real = turns.get(index).placement();
            boolean follows = expected.shapes().contains(real.shape())
                    && real.cells().get(0).y() >= rows
                    && isSameAbove(rows, turns.get(index).situation().well(), expected.well());
            if (!follows) {
                break;
            }
            line.add(new Placement(real.shape(), real.facing(), real.x(), real.y() - rows, real.spin()));
            expected = expected.after(line.get(line.size() - 1));
        }
        return List.copyOf(line);
    }

    /** Returns the waiting rows that really rose after a brick. After a clear none rise, so all count as having been due. */
    private int rowsDueAt(int index) {
        Turn turn = turns.get(index);
        boolean isKnown = turn.rowsDue() > 0
                && index + 1 < turns.size()
                && Outcome.of(turn.situation(), turn.placement()).lines() == 0;
        return isKnown ? Math.min(turn.rowsDue(), risen.get(index + 1) - risen.get(index)) : turn.rowsDue();
    }

    private static boolean isSameAbove(int rows, Well raised, Well well) {
        return raised.height() == well.height() + rows
                && IntStream.range(0, well.height()).allMatch(y -> raised.mask(y + rows) == well.mask(y));
    }
}
