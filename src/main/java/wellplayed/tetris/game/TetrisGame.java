package wellplayed.tetris.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.game.GameEvent.Signal;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.rules.Spin;
import wellplayed.tetris.rules.Well;

/**
 * All the logic of Tetris: it applies moves, updates the well, removes full rows, scores and detects the end.
 *
 * <p>Start reading at {@link #makeMove(int)}. Once a game has started, every change goes through it, so the {@link
 * Setup} and the {@link MoveLog} are enough to replay the game. This class uses no screen, file or clock: even the
 * passing of time is a move, {@link #TICK}. It is not thread-safe.
 */
public class TetrisGame {
    /** Gravity moves the brick down a row. Under classic rules, the brick locks if it has no room. */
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

    /** Advances the game's time by one step of 1/60 s. */
    public static final int TICK = 8;

    /** A half turn, if the rules allow it. */
    public static final int HALF_TURN = 9;

    /** Swaps the falling brick with the held one, if the rules have a hold. */
    public static final int HOLD = 10;

    /** Moves the brick up a row, which makes the game unranked. */
    public static final int UP = 32;

    /** Empties the well, as {@link #initBoard()} does. */
    public static final int EMPTY_WELL = 33;

    /** Replaces the falling brick with the next, as {@link #spawnBrick()} does. */
    public static final int NEXT_BRICK = 34;

    /** Records that the player was shown a hint, which makes the game unranked. */
    public static final int HINT = 41;

    private final List<Consumer<GameEvent>> listeners = new CopyOnWriteArrayList<>();
    private final Well well;
    private Setup setup;
    private BrickQueue queue;
    private Garbage garbage;
    private Tally tally;
    private MoveLog log;
    private FallingBrick falling;
    private boolean over;

    /** True while the game itself is calling {@link #initBoard()} or {@link #spawnBrick()}. */
    private boolean internalCall;

    /** Starts a classic game in the standard well. */
    public TetrisGame() {
        this(Setup.ROWS, Setup.COLS);
    }

    /** Starts a classic game in a well of this size. Both numbers must be from 4 to 40. */
    public TetrisGame(int rows, int cols) {
        this(Setup.classic(Setup.randomSeed()).withSize(rows, cols));
    }

    /** Starts a game. If you override {@link #initBoard()} or {@link #spawnBrick()}, note that this calls them. */
    @SuppressWarnings("this-escape")
    public TetrisGame(Setup setup) {
        well = new Well(setup.rows(), setup.cols());
        start(setup);
    }

    /** Starts a new game with the same setup and a new random seed. */
    public void newGame() {
        start(setup.withSeed(Setup.randomSeed()));
        notifyListeners(Signal.STARTED);
    }

    private void start(Setup newSetup) {
        setup = newSetup;
        callUnlogged(this::initBoard);
        well.fill(setup.well());
        queue = new BrickQueue(setup);
        tally = new Tally(setup);
        garbage = new Garbage(setup, well, tally, this::notifyListeners);
        log = new MoveLog();
        falling = new FallingBrick(setup, well, this::validateMove);
        nextBrick();
    }

    /** Sets every cell to empty, which is -1. A call from outside is logged as the move {@link #EMPTY_WELL}. */
    public void initBoard() {
        if (internalCall) {
            well.clear();
        } else {
            makeMove(EMPTY_WELL);
        }
    }

    /**
     * Makes the next random brick the falling one. The game is over if the brick has no room, and a lost game resumes
     * if it has room. A call from outside is logged as the move {@link #NEXT_BRICK}.
     */
    public void spawnBrick() {
        if (!internalCall) {
            makeMove(NEXT_BRICK);
            return;
        }
        falling.spawn(queue.take(), tally.combo() > 0);
        if (setup.mode().isPractice()) {
            makeRoom();
        }
        over = !validateMove();
    }

    /** Keeps a practice game going: empties the well if the stack is far too high, and lifts the brick to fit. */
    private void makeRoom() {
        if (well.height() > well.rows() + setup.rules().spawnRule().practiceOverflow()) {
            callUnlogged(this::initBoard);
        }
        falling.riseUntilFree();
    }

    /**
     * Makes {@link #initBoard()} or {@link #spawnBrick()} do its work. When other code calls one of them, it first goes
     * to {@link #makeMove(int)} to be logged, and comes back through here.
     */
    private void callUnlogged(Runnable method) {
        internalCall = true;
        try {
            method.run();
        } finally {
            internalCall = false;
        }
    }

    /**
     * Logs a move and applies it. A blocked move leaves the brick where it is, but under classic rules a blocked move
     * down locks it. Once the game is over, moves are ignored, except that a lost game accepts {@link #EMPTY_WELL} and
     * {@link #NEXT_BRICK}.
     *
     * @param moveCode a constant of this class, or a code from {@link Move#repeated}, {@link Edit} or {@link Rivalry}
     * @throws IllegalArgumentException if the code is not a move
     */
    public void makeMove(int moveCode) {
        MoveKind kind = MoveKind.of(moveCode);
        boolean wasOver = over;
        if (wasOver && !(isLost() && (moveCode == EMPTY_WELL || moveCode == NEXT_BRICK))) {
            return;
        }
        int level = tally.level();
        log.add(moveCode);
        tally.countMove(moveCode, kind);
        applyMove(moveCode);
        over |= tally.hasEnded();
        if (kind.effect() == MoveKind.Effect.EDIT) {
            notifyListeners(new GameEvent.Edited(moveCode));
        }
        if (tally.level() > level) {
            notifyListeners(Signal.LEVEL_RAISED);
        }
        if (over && !wasOver) {
            notifyListeners(Signal.ENDED);
        }
    }

    private void applyMove(int moveCode) {
        switch (Move.kind(moveCode)) {
            case TICK -> tick();
            case DOWN -> fall();
            case LEFT -> shift(-1);
            case RIGHT -> shift(1);
            case ROTATE -> rotate(1);
            case ROTATE_BACK -> rotate(-1);
            case HALF_TURN -> rotate(2);
            case HOLD -> hold();
            case SOFT_DROP -> tally.countDrop(stepDown() ? 1 : 0);
            case HARD_DROP -> hardDrop();
            case FASTER -> tally.speedUp();
            case Rivalry.ATTACK -> garbage.receive(Move.operand(moveCode));
            case Rivalry.RIVAL_OUT, HINT -> {} // The tally has already recorded these.
            case UP -> falling.lift();
            case EMPTY_WELL -> callUnlogged(this::initBoard);
            case NEXT_BRICK -> nextBrick();
            default -> applyExtra(moveCode);
        }
    }

    /** Applies a move that edits the position, or one that belongs to a game that was played elsewhere. */
    private void applyExtra(int moveCode) {
        if (MoveKind.of(moveCode).effect() == MoveKind.Effect.RECORD) {
            Recorded.apply(moveCode, tally.recording(), garbage, falling, this::lock);
        } else {
            Edit.apply(moveCode, well, queue, falling, tally, garbage, () -> callUnlogged(this::spawnBrick));
        }
    }

    /** Tells whether the brick is in a legal place. {@link FallingBrick} asks after each move, and undoes it if not. */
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
        if (!moved && !setup.rules().has(Property.LOCK_DELAY)) {
            lock();
        }
        return moved;
    }

    private void shift(int right) {
        if (falling.move(right, 0)) {
            notifyListeners(Signal.SHIFTED);
        }
    }

    private void rotate(int quarters) {
        if ((quarters != 2 || setup.rules().has(Property.HALF_TURN)) && falling.rotate(quarters)) {
            notifyListeners(Signal.TURNED);
        }
    }

    private void hold() {
        if (canHold()) {
            queue.hold(falling.brick().getShape());
            callUnlogged(this::spawnBrick);
            notifyListeners(Signal.HELD);
        }
    }

    private void hardDrop() {
        int rows = falling.drop();
        tally.countDrop(2 * rows);
        notifyListeners(new GameEvent.Dropped(falling.brick().copy(), rows));
        lock();
    }

    private void lock() {
        TetrisBrick brick = falling.brick().copy();
        Spin spin = falling.spin();
        well.place(brick);
        List<Well.Row> rows = well.removeFullRows();
        GameEvent.Locked locked = tally.countLock(brick, rows, spin, well.height() == 0);
        tally.countGarbageCleared(garbage.replace(rows));
        List<Integer> sent = garbage.afterLock(locked);
        over = falling.hasToppedOut() || garbage.hasToppedOut();
        if (!over && !tally.isGoalReached()) {
            nextBrick();
        }
        notifyListeners(locked);
        sent.forEach(attack -> notifyListeners(new GameEvent.Sent(attack)));
    }

    private void nextBrick() {
        queue.allowHold();
        callUnlogged(this::spawnBrick);
    }

    /** Adds a listener, which is called on the thread that makes the move. It must not make a move in this game. */
    public void addListener(Consumer<GameEvent> listener) {
        listeners.add(listener);
    }

    public void removeListener(Consumer<GameEvent> listener) {
        listeners.remove(listener);
    }

    private void notifyListeners(GameEvent event) {
        listeners.forEach(listener -> listener.accept(event));
    }

    /** Tells whether the caller should make a {@link #DOWN} move, for gravity, before this step's {@link #TICK}. */
    public boolean isFallDue() {
        return !over && falling.isFallDue(tally.level());
    }

    /** Tells whether gravity is on. {@link Edit#gravity} can turn it off, and an imported game has none. */
    public boolean hasGravity() {
        return !falling.isGravityOff();
    }

    /** Returns how far the brick falls in one step, in 1/65536 of a row. */
    public int getFallSpeed() {
        return falling.gravity().speed(tally.level());
    }

    /** Tells whether the falling brick would fit if it were moved right and up by these amounts. */
    public boolean canMove(int right, int up) {
        return !over && falling.fits(right, up);
    }

    /** Tells whether the rules have a hold, and it has not been used since a brick last locked. */
    public boolean canHold() {
        return setup.rules().has(Property.HOLD) && !queue.isHoldUsed();
    }

    public boolean isOver() {
        return over;
    }

    /** Tells whether the game ended by topping out, and not at its goal or by beating a rival. */
    public boolean isLost() {
        return over && !tally.isGoalReached() && !tally.hasWon();
    }

    /** Returns a cell's colour number, or -1 if it is empty. Row 0 is the top. The falling brick is not included. */
    public int fetchPosition(int row, int col) {
        return well.colorAt(col, well.flipRow(row));
    }

    public int fetchRows() {
        return well.rows();
    }

    public int fetchCols() {
        return well.cols();
    }

    /** Returns the score, capped at {@link Integer#MAX_VALUE}. {@link #getTally()} has the exact score. */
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

    /** Returns the previews: the next bricks that the player may see. */
    public List<Shape> getNext() {
        return queue.previews();
    }

    public Optional<Shape> getHeld() {
        return queue.held();
    }

    /** Returns how many rows of a rival's garbage are waiting to enter the well. */
    public int getWaitingGarbage() {
        return garbage.waiting();
    }

    /** Returns how many of the well's lowest rows are garbage to clear in dig mode. */
    public int getRowsToDig() {
        return garbage.toDig();
    }
}
