package wellplayed.tetris.tetrio;

import java.util.List;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.GameEvent;
import wellplayed.tetris.game.Recorded;
import wellplayed.tetris.game.Recorded.Figure;
import wellplayed.tetris.game.Rivalry;
import wellplayed.tetris.game.Tally;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/**
 * Turns a simulation into a game of ours. Our engine makes the same moves, and is told what TETR.IO's rules decided
 * about each lock. After every lock the two games must have the same cells, board and totals.
 */
final class Conversion implements Observer {
    /** The queue goes on by three bags, for the previews and for a player who takes over at the end. */
    private static final int SPARE_PIECES = 21;

    private final ReplayGame source;
    private final Simulator simulator;
    private final TetrisGame game;
    private List<Cell> lockedCells = List.of();

    private Conversion(ReplayGame source, Variants variants, Setup setup) {
        this.source = source;
        game = new TetrisGame(setup);
        game.addListener(event -> {
            if (event instanceof GameEvent.Locked locked) {
                lockedCells = locked.brick().getCells();
            }
        });
        simulator = new Simulator(source, variants, this);
    }

    /** Plays a checked simulation once more, into a game of ours. Throws a {@link Refusal} if ours cannot follow. */
    static TetrisGame of(Trial trial, Mode mode) {
        ReplayGame source = trial.game();
        Setup setup = Setup.of(RuleSet.LEAGUE, mode, source.options().seed)
                .withQueue(trial.simulator().bag().takenAnd(SPARE_PIECES));
        return new Conversion(source, trial.variants(), setup).play();
    }

    private TetrisGame play() {
        game.makeMove(
                Recorded.begin(Differences.of(source.options(), game.getSetup().mode())));
        stateLevel(source.options().levels.map(Options.Levels::first).orElse(1));
        simulator.run();
        requireSameState();
        if (game.getLog().size() - game.getTally().steps() >= SavedGame.MAX_MOVES) {
            throw new Refusal("tetrio.limit.moves", SavedGame.MAX_MOVES);
        }
        end();
        return game;
    }

    private void end() {
        Mode mode = game.getSetup().mode();
        // A game ends during its last frame, which our clock counts only once it has passed.
        boolean isShort = source.countsLastFrame() && game.getTally().steps() == source.lastFrame();
        if (isShort || (mode == Mode.ULTRA && game.getTally().remaining() == 1)) {
            game.makeMove(TetrisGame.TICK);
        }
        game.makeMove(source.isWon() && mode.hasRival() ? Rivalry.RIVAL_OUT : Recorded.end(source.isCleared()));
    }

    @Override
    public void moved(int code) {
        game.makeMove(code);
    }

    @Override
    public void attacked(int waiting) {
        state(Figure.WAITING, waiting);
    }

    @Override
    public void raised(int hole) {
        game.makeMove(Recorded.raise(hole));
    }

    @Override
    public void locked(Lock lock) {
        stateUnlessZero(Figure.SPIN, lock.spin().ordinal());
        stateUnlessZero(Figure.POINTS, lock.points());
        stateUnlessZero(Figure.ATTACK, lock.attack());
        stateUnlessZero(Figure.SENT, lock.sent());
        stateUnlessZero(Figure.CANCELLED, lock.cancelled());
        for (int hole : lock.holes()) {
            state(Figure.HOLE, hole);
        }
        if (lock.chain() != game.getTally().streak().hardClears()) {
            state(Figure.CHAIN, lock.chain());
        }
        game.makeMove(lock.hardDrop() ? TetrisGame.HARD_DROP : Recorded.LOCK);
        stateLevel(lock.level());
        require(lockedCells.equals(lock.cells()));
        requireSameState();
    }

    private void stateLevel(int level) {
        if (level != game.getTally().level()) {
            state(Figure.LEVEL, level);
        }
    }

    private void stateUnlessZero(Figure figure, long value) {
        if (value != 0) {
            state(figure, value);
        }
    }

    private void state(Figure figure, long value) {
        require(value <= Recorded.MAX_VALUE);
        game.makeMove(Recorded.state(figure, (int) value));
    }

    private void requireSameState() {
        Tally tally = game.getTally();
        Stats stats = simulator.field().stats();
        require(tally.bricks() == stats.get(Stat.PIECES)
                && tally.lines() == stats.get(Stat.LINES)
                && tally.attack() == stats.get(Stat.ATTACK)
                && tally.score() == stats.get(Stat.SCORE)
                && tally.garbageLines() == stats.get(Stat.DUG));
        Well ours = game.getWell();
        Well theirs = simulator.field().board().well();
        for (int y = 0; y < Board.ROWS; y++) {
            require(ours.mask(y) == theirs.mask(y));
        }
    }

    private void require(boolean follows) {
        if (!follows) {
            throw new Refusal(
                    "tetrio.check.cannotFollow", simulator.field().stats().get(Stat.PIECES));
        }
    }
}
