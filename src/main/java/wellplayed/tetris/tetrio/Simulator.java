package wellplayed.tetris.tetrio;

import java.util.EnumSet;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.game.Move;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Setup;

/**
 * Plays one game again by TETR.IO's rules. A replay holds no placements, only a seed, the keys and the rival's attacks,
 * so this is the only way to learn where the pieces went.
 *
 * <p>This class has the clock, the keys and the falling piece, and {@link Field} has what a lock does. Time passes
 * in frames, but a key may come at a fraction of one. The game then advances up to that fraction first.
 */
final class Simulator {
    /** An infinite soft drop falls this many rows a frame. */
    private static final double INFINITE_SOFT_DROP = 400;

    /** Any other soft drop is at least as fast as if gravity were this. It is not scaled by the time that passes. */
    private static final double MIN_SOFT_DROP_GRAVITY = 0.05;

    /** Each turn that has kept a piece up too long adds this to its gravity. */
    private static final double GRAVITY_PER_EXCESS_TURN = 0.5;

    /** After a piece has locked by itself, a hard drop may be ignored for this many advances. */
    private static final int SAFE_ADVANCES = 7;

    private final ReplayGame game;
    private final Options options;
    private final Handling handling;
    private final Variants variants;
    private final Observer observer;
    private final Field field;
    private final Bag bag;
    private final AutoRepeat autoRepeat;
    private final Set<Key> keysDown = EnumSet.noneOf(Key.class);
    private Piece piece;
    private @Nullable Shape held;
    private boolean holdUsed;
    private int safe;
    private int frame;
    private double subframe;
    private boolean over;

    /** True from a press of the soft drop key until the first row that it drops, which is reported as that press. */
    private boolean softDropPressed;

    Simulator(ReplayGame game, Variants variants, Observer observer) {
        this.game = game;
        this.options = game.options();
        this.handling = options.handling;
        this.variants = variants;
        this.observer = observer;
        field = new Field(options, variants);
        bag = new Bag(options.seed, options.queue.noSzo());
        autoRepeat = new AutoRepeat(handling);
        piece = new Piece(bag.take(), field.board(), options.movement, variants);
    }

    Field field() {
        return field;
    }

    Bag bag() {
        return bag;
    }

    /** Plays the whole game. Throws a {@link Refusal} if it exceeds a limit. */
    void run() {
        fallIfInstant();
        for (Event event : game.events()) {
            if (event.frame() > game.lastFrame()) {
                break;
            }
            runUntil(event.frame());
            take(event);
        }
        runUntil(game.lastFrame());
        if (!over && (game.isToppedOut() || variants.applies(Variant.LAST_FRAME_FALLS))) {
            finishFrame();
        }
    }

    private void runUntil(int target) {
        while (!over && frame < target) {
            finishFrame();
            OptionalInt hole = over ? OptionalInt.empty() : field.endFrame(frame);
            if (hole.isPresent()) {
                observer.raised(hole.getAsInt());
                if (!piece.fits()) {
                    piece.lift();
                    over = !piece.fits();
                }
            }
        }
    }

    private void finishFrame() {
        frame++;
        observer.moved(TetrisGame.TICK);
        advance(1 - subframe);
        subframe = 0;
    }

    private void take(Event event) {
        if (over) {
            return;
        }
        if (event instanceof Event.KeyChange change) {
            takeKey(change);
        } else if (event instanceof Event.Attack attack) {
            if (field.garbage().receive(attack) > 0) {
                observer.attacked(field.garbage().waiting());
            }
        } else if (event instanceof Event.Confirmation confirmation) {
            field.garbage().confirm(confirmation.id(), frame);
        }
    }

    private void takeKey(Event.KeyChange change) {
        if (change.subframe() > subframe) {
            advance(change.subframe() - subframe);
            subframe = change.subframe();
        }
        if (over) {
            return;
        }
        Key key = change.key();
        if (change.down()) {
            keysDown.add(key);
            press(key, change.hoisted());
        } else {
            keysDown.remove(key);
            if (key == Key.LEFT || key == Key.RIGHT) {
                autoRepeat.release(key == Key.LEFT ? -1 : 1);
            }
        }
    }

    private void press(Key key, boolean hoisted) {
        switch (key) {
            case LEFT, RIGHT -> {
                autoRepeat.press(key == Key.LEFT ? -1 : 1, hoisted);
                shift(true);
            }
            case SOFT_DROP -> pressSoftDrop();
            case HARD_DROP -> hardDrop();
            case HOLD -> hold();
            case ROTATE_CW, ROTATE_CCW, ROTATE_180 -> turn(quarters(key));
            case OTHER -> {}
        }
    }

    private void pressSoftDrop() {
        softDropPressed = !piece.isResting();
        if (!softDropPressed) {
            observer.moved(TetrisGame.SOFT_DROP);
        }
    }

    /** Returns how far a key turns a piece clockwise, which is 0 if it is no turn key that the rules allow. */
    private int quarters(Key key) {
        return switch (key) {
            case ROTATE_CW -> 1;
            case ROTATE_CCW -> -1;
            case ROTATE_180 -> options.movement.halfTurn() ? 2 : 0;
            default -> 0;
        };
    }

    /** Lets a frame or a part of one pass. */
    private void advance(double frames) {
        int shifts = autoRepeat.advance(frames);
        while (shifts > 0 && shift(false)) {
            shifts--;
        }
        safe = Math.max(0, safe - 1);
        for (double rows = rowsToFall(frames); rows > 0; rows -= Math.min(1, rows)) {
            if (!fall(Math.min(1, rows))) {
                if (piece.rest(frames)) {
                    safe = handling.safeLock() ? SAFE_ADVANCES : safe;
                    lock(false);
                }
                return;
            }
        }
    }

    private double rowsToFall(double frames) {
        double rows = field.gravity() * frames;
        if (keysDown.contains(Key.SOFT_DROP)) {
            rows = handling.hasInfiniteSoftDrop()
                    ? INFINITE_SOFT_DROP * frames
                    : Math.max(rows * handling.sdf(), MIN_SOFT_DROP_GRAVITY * handling.sdf());
        }
        if (piece.isSpent() && piece.isResting()) {
            rows = Setup.ROWS;
        }
        return rows + GRAVITY_PER_EXCESS_TURN * frames * piece.excessTurns();
    }

    /** Falls by at most one row, and tells whether there was room. */
    private boolean fall(double rows) {
        int before = piece.row();
        if (!piece.step(rows)) {
            return false;
        }
        for (int row = before; row < piece.row(); row++) {
            if (keysDown.contains(Key.SOFT_DROP)) {
                field.stats().add(Stat.SCORE, 1);
                observer.moved(softDropPressed ? TetrisGame.SOFT_DROP : Move.repeated(TetrisGame.SOFT_DROP));
                softDropPressed = false;
            } else {
                observer.moved(TetrisGame.DOWN);
            }
        }
        return true;
    }

    /** Puts the piece on the floor if it falls so fast that no other move may come first. */
    private void fallIfInstant() {
        boolean bySoftDrop = keysDown.contains(Key.SOFT_DROP)
                && handling.prefersSoftDrop()
                && (handling.hasInfiniteSoftDrop() || field.gravity() * handling.sdf() > Setup.ROWS);
        boolean byGravity = field.gravity() > Setup.ROWS && options.gravity.mayBeInstant();
        boolean falling = options.gravity.hasInstantFall() && (bySoftDrop || byGravity);
        while (falling) {
            falling = fall(1);
        }
    }

    /** Shifts in the direction in force, and tells whether there was room. A blocked press is still a key press. */
    private boolean shift(boolean pressed) {
        int code = autoRepeat.direction() < 0 ? TetrisGame.LEFT : TetrisGame.RIGHT;
        boolean moved = piece.shift(autoRepeat.direction());
        if (pressed || moved) {
            observer.moved(pressed ? code : Move.repeated(code));
        }
        if (moved) {
            fallIfInstant();
            piece.resetLockTimer();
        }
        return moved;
    }

    /** Turns by -1, 1 or 2 quarters. A turn by 0 does nothing. */
    private void turn(int quarters) {
        if (quarters == 0) {
            return;
        }
        observer.moved(
                quarters == 2 ? TetrisGame.HALF_TURN : quarters == 1 ? TetrisGame.ROTATE : TetrisGame.ROTATE_BACK);
        if (piece.turn(quarters)) {
            cutDas();
            fallIfInstant();
            piece.resetLockTimer();
        }
    }

    private void cutDas() {
        if (piece.isAtWall()) {
            autoRepeat.cut();
        }
    }

    private void hardDrop() {
        if (safe == 0 && options.movement.hardDrop()) {
            while (piece.step(1)) {
                field.stats().add(Stat.SCORE, 2);
            }
            lock(true);
        }
    }

    private void hold() {
        if (!options.queue.hold()) {
            return;
        }
        observer.moved(TetrisGame.HOLD);
        if (!holdUsed) {
            Shape next = held == null ? bag.take() : held;
            held = piece.shape();
            holdUsed = true;
            field.stats().add(Stat.HOLDS, 1);
            spawn(next);
        }
    }

    private void lock(boolean hardDrop) {
        observer.locked(field.lock(piece, hardDrop, frame));
        over = field.isGoalReached();
        if (!over) {
            holdUsed = false;
            spawn(bag.take());
        }
    }

    private void spawn(Shape shape) {
        cutDas();
        piece = new Piece(shape, field.board(), options.movement, variants);
        boolean mayRise = options.movement.clutch() && field.hasJustCleared();
        over = !(mayRise ? piece.riseUntilFree() : piece.fits());
        if (over) {
            return;
        }
        if (handling.initialHold() && keysDown.contains(Key.HOLD) && options.queue.hold() && !holdUsed) {
            hold();
        } else {
            turn(handling.initialRotation() ? quartersOfKeysDown() : 0);
            fallIfInstant();
        }
    }

    /** Returns the sum of the turn keys that are down, as -1, 0, 1 or 2 quarters. */
    private int quartersOfKeysDown() {
        int sum = 0;
        for (Key key : keysDown) {
            sum += quarters(key);
        }
        return sum > 2 ? -1 : sum;
    }
}
