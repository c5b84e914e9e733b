package wellplayed.tetris.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.rules.Ability;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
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

    /** Notes that the player was shown a hint. */
    public static final int HINT = 41;

    private final List<Consumer<GameEvent>> listeners = new ArrayList<>();
    private Setup setup;
    private Well well;
    private BrickQueue queue;
    private Garbage garbage;
    private Tally tally;
    private MoveLog log;
    private FallingBrick falling;
    private boolean over;

    /** Starts a classic game in the standard well. */
    public TetrisGame() {
        this(Setup.ROWS, Setup.COLS);
    }

    /** Starts a classic game in a well of 4 to 40 cells each way. */
    public TetrisGame(int rows, int cols) {
        this(Setup.classic(Setup.randomSeed()).withSize(rows, cols));
    }

    @SuppressWarnings("this-escape") // The falling brick keeps validateMove() to call later.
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
        garbage = new Garbage(setup, well);
        tally = new Tally(setup);
        log = new MoveLog();
        falling = new FallingBrick(setup, well, this::validateMove, queue.take());
        over = !falling.fits(0, 0);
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
     * @param moveCode one of this class's constants, a {@link Move#repeated} one, an {@link Edit} or a {@link Rivalry}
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
        over |= tally.isGoalReached() || tally.hasWon() || (moveCode == Edit.MIRROR && !validateMove());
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
            case HALF_TURN -> turn(2);
            case HOLD -> hold();
            case SOFT_DROP -> tally.countDrop(stepDown() ? 1 : 0);
            case HARD_DROP -> hardDrop();
            case FASTER -> tally.speedUp();

            case Rivalry.ATTACK -> garbage.receive(Move.operand(moveCode));
            case Rivalry.RIVAL_OUT, HINT -> {} // The tally has noted them.
            case UP -> falling.lift();
            case EMPTY_WELL -> well.clear();
            case NEXT_BRICK -> spawn(queue.take());
            default -> Edit.apply(moveCode, well, queue, falling);
        }
    }

    /** Judges the tentative move: the falling brick must lie between the walls, above the floor and on no filled cell. */
    public boolean validateMove() {
        return falling.fits(0, 0);
    }

    private void tick() {
        if (falling.tick(tally.level())) {
            lock();
        }
    }

    private void fall() {
        falling.gravity().fell();
        stepDown();
    }

    private boolean stepDown() {
        boolean moved = falling.move(0, -1);
        if (!moved && falling.gravity().locksWhenBlocked()) {
            lock();
        }
        return moved;
    }

    private void shift(int right) {
        if (falling.move(right, 0)) {
            announce(Signal.SHIFTED);
        }
    }

    private void turn(int quarters) {
        if ((quarters != 2 || setup.rules().has(Ability.HALF_TURN)) && falling.turn(quarters)) {
            announce(Signal.TURNED);
        }
    }

    private void hold() {
        if (canHold()) {
            spawn(queue.swap(falling.brick().getShape()));
            announce(Signal.HELD);
        }
    }

    private void hardDrop() {
        int rows = falling.drop();
        tally.countDrop(2 * rows);
        announce(new GameEvent.Dropped(falling.brick().copy(), rows));
        lock();
    }

    private void lock() {
        TetrisBrick brick = falling.brick().copy();
        Spin spin = falling.spin();
        well.place(brick);
        List<Well.Row> rows = well.removeFullRows();
        GameEvent.Locked locked = tally.countLock(brick, rows, spin, well.height() == 0);
        tally.countGarbageCleared(garbage.replace(rows));
        int sent = garbage.settle(locked);
        over = falling.hasToppedOut() || garbage.hasPushedOut();
        if (!over && !tally.isGoalReached()) {
            spawn(queue.take());
        }
        announce(locked);
        if (sent > 0) {
            announce(new GameEvent.Sent(sent));
        }
    }

    private void spawn(Shape shape) {
        falling.appear(shape);
        over = !validateMove();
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
        return !over && falling.isFallDue(tally.level());
    }

    /** Tells whether gravity acts, which only {@link Edit#gravity} can stop. */
    public boolean hasGravity() {
        return !falling.isWeightless();
    }

    /** Returns how far gravity pulls in a step, in 1/65536 of a row. */
    public int getFallSpeed() {
        return falling.gravity().speed(tally.level());
    }

    /** Tells whether the falling brick has room so far to the right and up from where it is. */
    public boolean canMove(int right, int up) {
        return !over && falling.fits(right, up);
    }

    /** Tells whether the rules have a hold, and it has not been used since a brick last locked. */
    public boolean canHold() {
        return setup.rules().has(Ability.HOLD) && !queue.isHoldUsed();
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
        return over ? Optional.empty() : Optional.of(falling.brick().copy());
    }

    /** Returns the coming bricks that the player may see. */
    public List<Shape> getNext() {
        return queue.previews();
    }

    public Optional<Shape> getHeld() {
        return queue.held();
    }

    /** Returns the rows of a rival's garbage that wait to rise. */
    public int getWaitingGarbage() {
        return garbage.waiting();
    }

    /** Returns how many of the well's lowest rows are a dig's garbage. */
    public int getRowsToDig() {
        return garbage.toDig();
    }
}
