package wellplayed.tetris.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.rules.Gravity;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Well;

/**
 * All the logic of Tetris: it answers moves, updates the well, removes rows, scores and detects the end.
 *
 * <p>Every change is a call of {@link #makeMove(int)}, so a game is its {@link Setup} and its {@link MoveLog}. It knows
 * no screen, file or clock: time is the move {@link #TICK}. One thread at a time may use it.
 */
public class TetrisGame {
    /** Gravity pulls the brick down a row. Under classic rules it locks if it cannot go. */
    public static final int DOWN = 0;

    public static final int LEFT = 1;
    public static final int RIGHT = 2;

    /** A quarter turn clockwise. */
    public static final int ROTATE = 3;

    /** A quarter turn counter-clockwise. */
    public static final int ROTATE_BACK = 4;

    /** The player pushes the brick down a row. */
    public static final int SOFT_DROP = 5;

    /** The brick falls as far as it can, and locks. */
    public static final int HARD_DROP = 6;

    /** Raises the speed, and with it the points for a clear. */
    public static final int FASTER = 7;

    /** Ends a step of 1/60 s. */
    public static final int TICK = 8;

    /** A half turn, where the rules have one. */
    public static final int HALF_TURN = 9;

    /** Swaps the falling brick with the held one, where the rules have a hold. */
    public static final int HOLD = 10;

    /** Moves the brick up a row. This move, and each one with a higher code, makes the game unranked. */
    public static final int UP = 32;

    /** Empties the well, as {@link #initBoard()} does. */
    public static final int EMPTY_WELL = 33;

    /** Replaces the falling brick with the next, as {@link #spawnBrick()} does. */
    public static final int NEXT_BRICK = 34;

    private final List<Consumer<GameEvent>> listeners = new ArrayList<>();
    private Setup setup;
    private Well well;
    private BrickQueue queue;
    private Gravity gravity;
    private Tally tally;
    private MoveLog log;
    private TetrisBrick brick;
    private boolean over;

    /** Starts a classic game in the standard well. */
    public TetrisGame() {
        this(Setup.ROWS, Setup.COLS);
    }

    /** Starts a classic game in a well of 4 to 40 cells each way. */
    public TetrisGame(int rows, int cols) {
        this(Setup.classic(Setup.randomSeed()).withSize(rows, cols));
    }

    public TetrisGame(Setup setup) {
        start(setup);
    }

    /** Starts again like this game, with other bricks. */
    public void newGame() {
        start(setup.withSeed(Setup.randomSeed()));
        announce(Signal.STARTED);
    }

    private void start(Setup newSetup) {
        setup = newSetup;
        well = new Well(setup.rows(), setup.cols());
        well.fill(setup.well());
        queue = new BrickQueue(setup);
        gravity = setup.rules().gravity().get();
        tally = new Tally(setup);
        log = new MoveLog();
        brick = setup.rules().entry().newBrick(queue.take(), well);
        enter();
    }

    /** Sets every cell to empty, -1. Like every change from outside, that is a move and is logged. */
    public void initBoard() {
        makeMove(EMPTY_WELL);
    }

    /** Picks a new falling brick at random. Like every change from outside, that is a move and is logged. */
    public void spawnBrick() {
        makeMove(NEXT_BRICK);
    }

    /**
     * Logs a move and answers it. A move that is blocked, that the rules lack, or that comes after the end does nothing.
     *
     * @param moveCode one of this class's constants, perhaps with an operand from {@link Move}
     */
    public void makeMove(int moveCode) {
        Move.requireValid(moveCode);
        if (over) {
            return;
        }
        log.add(moveCode);
        tally.countMove(moveCode);
        int level = tally.level();
        answer(moveCode);
        if (tally.level() > level) {
            announce(Signal.LEVEL_RAISED);
        }
        if (over) {
            announce(Signal.ENDED);
        }
    }

    private void answer(int moveCode) {
        switch (Move.kind(moveCode)) {
            case TICK -> tick();
            case DOWN -> fall();
            case LEFT -> shift(-1);
            case RIGHT -> shift(1);
            case ROTATE -> turn(1);
            case ROTATE_BACK -> turn(-1);
            case SOFT_DROP -> stepDown();
            case HARD_DROP -> hardDrop();
            case FASTER -> tally.speedUp();
            case HALF_TURN, HOLD -> {} // The classic rules lack them.
            case UP -> stepUp();
            case EMPTY_WELL -> well.clear();
            case NEXT_BRICK -> spawn(queue.take());
            default -> throw new IllegalStateException("No answer to move " + moveCode);
        }
    }

    /** Judges the tentative move: the falling brick must lie between the walls, above the floor and on no filled cell. */
    public boolean validateMove() {
        return well.fits(brick, 0, 0);
    }

    /** Makes a tentative move, and takes it back if it is not valid. */
    private boolean tryMove(int right, int up, int quarters) {
        brick.rotate(quarters);
        brick.move(right, up);
        if (validateMove()) {
            return true;
        }
        brick.move(-right, -up);
        brick.rotate(-quarters);
        return false;
    }

    private void tick() {
        if (gravity.tick(tally.level(), isResting())) {
            lock();
        }
    }

    private void fall() {
        gravity.fell();
        stepDown();
    }

    private void stepDown() {
        if (!tryMove(0, -1, 0) && gravity.locksWhenBlocked()) {
            lock();
        }
    }

    private void stepUp() {
        if (brick.getCells().stream().allMatch(cell -> cell.y() + 1 < well.rows())) {
            tryMove(0, 1, 0);
        }
    }

    private void shift(int right) {
        if (tryMove(right, 0, 0)) {
            announce(Signal.SHIFTED);
        }
    }

    private void turn(int quarters) {
        for (Cell kick : setup.rules().turning().kicks(brick.getShape(), brick.getFacing(), quarters)) {
            if (tryMove(kick.x(), kick.y(), quarters)) {
                announce(Signal.TURNED);
                return;
            }
        }
    }

    private void hardDrop() {
        int rows = well.dropDistance(brick);
        brick.move(0, -rows);
        announce(new GameEvent.Dropped(brick.copy(), rows));
        lock();
    }

    private void lock() {
        well.place(brick);
        List<Well.Row> rows = well.removeFullRows();
        GameEvent.Locked locked = tally.countLock(brick.copy(), rows, well.height() == 0);
        over = setup.rules().entry().isOut(brick, well);
        if (!over) {
            spawn(queue.take());
        }
        announce(locked);
    }

    private void spawn(Shape shape) {
        brick = setup.rules().entry().newBrick(shape, well);
        enter();
    }

    /** Lets a brick that has just appeared begin its fall, or ends the game if it has no room. */
    private void enter() {
        gravity.restart(brick.getY());
        over = !well.fits(brick, 0, 0);
    }

    /** Has the listener told of each event, on the thread that makes the move. It must not make a move itself. */
    public void addListener(Consumer<GameEvent> listener) {
        listeners.add(listener);
    }

    public void removeListener(Consumer<GameEvent> listener) {
        listeners.remove(listener);
    }

    private void announce(GameEvent event) {
        for (Consumer<GameEvent> listener : listeners) {
            listener.accept(event);
        }
    }

    /** Tells whether gravity wants a {@link #DOWN} before this step's {@link #TICK}. */
    public boolean isFallDue() {
        return !over && gravity.isDue(tally.level(), isResting());
    }

    /** Returns how far gravity pulls in a step, in 1/65536 of a row. */
    public int getFallSpeed() {
        return gravity.speed(tally.level());
    }

    /** Tells whether the falling brick has room so far to the right and up from where it is. */
    public boolean canMove(int right, int up) {
        return !over && well.fits(brick, right, up);
    }

    private boolean isResting() {
        return !canMove(0, -1);
    }

    public boolean isOver() {
        return over;
    }

    /** Returns the colour of a cell of the well, or -1. Row 0 is the top, and the falling brick is not part of it. */
    public int fetchPosition(int row, int col) {
        return well.colorAt(col, well.flipRow(row));
    }

    public int fetchRows() {
        return well.rows();
    }

    public int fetchCols() {
        return well.cols();
    }

    /** Returns the score, as far as an int holds it. {@link #getTally()} has it whole. */
    public int getScore() {
        return (int) Math.min(tally.score(), Integer.MAX_VALUE);
    }

    public Tally getTally() {
        return tally;
    }

    public Setup getSetup() {
        return setup;
    }

    public MoveLog getLog() {
        return log;
    }

    /** Returns a copy of the well. */
    public Well getWell() {
        return well.copy();
    }

    /** Returns a copy of the falling brick, or nothing once the game is over. */
    public Optional<TetrisBrick> getFallingBrick() {
        return over ? Optional.empty() : Optional.of(brick.copy());
    }

    /** Returns the coming bricks that the player may see. */
    public List<Shape> getNext() {
        return queue.previews();
    }
}
