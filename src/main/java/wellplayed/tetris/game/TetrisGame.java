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

    /** Moves the brick up a row, which makes the game unranked. */
    public static final int UP = 32;

    /** Empties the well, as {@link #initBoard()} does. */
    public static final int EMPTY_WELL = 33;

    /** Replaces the falling brick with the next, as {@link #spawnBrick()} does. */
    public static final int NEXT_BRICK = 34;

    /** Notes that the player was shown a hint. */
    public static final int HINT = 41;

    private static final int OVERFLOW_ROWS = 4;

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
    private boolean ownCall;

    /** Starts a classic game in the standard well. */
    public TetrisGame() {
        this(Setup.ROWS, Setup.COLS);
    }

    /** Starts a classic game in a well of 4 to 40 cells each way. */
    public TetrisGame(int rows, int cols) {
        this(Setup.classic(Setup.randomSeed()).withSize(rows, cols));
    }

    /** Starts a game. It calls {@link #initBoard()} and {@link #spawnBrick()} before a subclass's fields are set. */
    @SuppressWarnings("this-escape")
    public TetrisGame(Setup setup) {
        well = new Well(setup.rows(), setup.cols());
        start(setup);
    }

    /** Starts again like this game, with other bricks. */
    public void newGame() {
        start(setup.withSeed(Setup.randomSeed()));
        announce(Signal.STARTED);
    }

    private void start(Setup newSetup) {
        setup = newSetup;
        call(this::initBoard);
        well.fill(setup.well());
        queue = new BrickQueue(setup);
        garbage = new Garbage(setup, well);
        tally = new Tally(setup);
        log = new MoveLog();
        falling = new FallingBrick(setup, well, this::validateMove);
        nextBrick();
    }

    /** Sets every cell to empty, -1. A call from outside is logged as the move {@link #EMPTY_WELL}. */
    public void initBoard() {
        if (ownCall) {
            well.clear();
        } else {
            makeMove(EMPTY_WELL);
        }
    }

    /**
     * Makes the next of the random bricks the falling one. The game is over if it has no room, and a lost game goes on if
     * it has. A call from outside is logged as the move {@link #NEXT_BRICK}.
     */
    public void spawnBrick() {
        if (!ownCall) {
            makeMove(NEXT_BRICK);
            return;
        }
        falling.appear(queue.take());
        if (setup.mode().isPractice()) {
            makeRoom();
        }
        over = !validateMove();
    }

    /** A practice game never ends: a stack that is far too high is taken away, and the new brick rises above any other. */
    private void makeRoom() {
        if (well.height() > well.rows() + OVERFLOW_ROWS) {
            call(this::initBoard);
        }
        falling.riseUntilFree();
    }

    /** Calls one of the two methods above as a part of the start or of a move, so that it is not logged by itself. */
    private void call(Runnable method) {
        ownCall = true;
        try {
            method.run();
        } finally {
            ownCall = false;
        }
    }

    /**
     * Logs a move and answers it. A move that is blocked, or that the rules lack, does nothing. After the end no move
     * counts, except that a lost game takes {@link #EMPTY_WELL} and {@link #NEXT_BRICK}.
     *
     * @param moveCode one of this class's constants, a {@link Move#repeated} one, an {@link Edit} or a {@link Rivalry}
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
        answer(moveCode);
        over |= tally.isGoalReached() || tally.hasWon();
        if (kind.effect() == MoveKind.Effect.EDIT) {
            announce(new GameEvent.Edited(moveCode));
        }
        if (tally.level() > level) {
            announce(Signal.LEVEL_RAISED);
        }
        if (over && !wasOver) {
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
            case EMPTY_WELL -> call(this::initBoard);
            case NEXT_BRICK -> nextBrick();
            default -> edit(moveCode);
        }
    }

    private void edit(int moveCode) {
        Edit.apply(moveCode, well, queue, falling);
        if (moveCode == Edit.MIRROR) {
            call(this::spawnBrick);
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
        if (!moved && !setup.rules().has(Property.LOCK_DELAY)) {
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
        if ((quarters != 2 || setup.rules().has(Property.HALF_TURN)) && falling.turn(quarters)) {
            announce(Signal.TURNED);
        }
    }

    private void hold() {
        if (canHold()) {
            queue.hold(falling.brick().getShape());
            call(this::spawnBrick);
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
            nextBrick();
        }
        announce(locked);
        if (sent > 0) {
            announce(new GameEvent.Sent(sent));
        }
    }

    private void nextBrick() {
        queue.allowHold();
        call(this::spawnBrick);
    }

    /** Has the listener told of each event, on the thread that makes the move. It must not make a move itself. */
    public void addListener(Consumer<GameEvent> listener) {
        listeners.add(listener);
    }

    public void removeListener(Consumer<GameEvent> listener) {
        listeners.remove(listener);
    }

    private void announce(GameEvent event) {
        listeners.forEach(listener -> listener.accept(event));
    }

    /** Tells whether gravity wants a {@link #DOWN} before this step's {@link #TICK}. */
    public boolean isFallDue() {
        return !over && falling.isFallDue(tally.level());
    }

    /** Tells whether gravity acts, which only {@link Edit#gravity} can stop. */
    public boolean hasGravity() {
        return !falling.isGravityOff();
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
        return setup.rules().has(Property.HOLD) && !queue.isHoldUsed();
    }

    public boolean isOver() {
        return over;
    }

    /** Tells whether the game ended by topping out, and not at its goal or by beating a rival. */
    public boolean isLost() {
        return over && !tally.isGoalReached() && !tally.hasWon();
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
