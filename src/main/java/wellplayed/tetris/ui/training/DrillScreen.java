package wellplayed.tetris.ui.training;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import wellplayed.tetris.bot.Situation;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.DrillRecord;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.rules.Well;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.Plan;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.exercise.ExerciseScreen;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/**
 * A drill that deals queue after queue. It times each try from its first key, keeps the success rate, and has a card
 * beside the board for a picture and the order of the bricks.
 */
abstract class DrillScreen extends ExerciseScreen {
    private static final int SUCCESS_MILLIS = 700;
    private static final double MILLIS_PER_SECOND = 1000;

    final Context context;
    final RuleSet rules;
    final Random random = new Random();
    final ShapeGhost ghost;

    private final String id;
    private final StackView picture;
    private final Paragraph queue = new Paragraph("", "heading");
    private final Paragraph advice = new Paragraph("", "");
    private DrillRecord earlier = DrillRecord.NONE;
    private DrillRecord today = DrillRecord.NONE;
    private boolean hasAskedForRecord;
    private boolean isHelped;
    private long firstKeyNanos;
    private State state = State.WAITING;

    DrillScreen(Context context, String title, String id) {
        super(title, context.navigator(), context.settings(), context.newBoard().get());
        this.context = context;
        this.id = id;
        rules = context.rules();
        ghost = new ShapeGhost(board().painter());
        picture = new StackView(context.tiles());
        JPanel header = Widgets.column(0, Widgets.label(Text.get("drill.queue"), "muted"), queue);
        addAside(Widgets.card(Widgets.headed(Widgets.GAP, header, Widgets.footed(Widgets.GAP, picture, advice))));
        addButton("practice.retry", Control.RESTART, () -> leave(this::retry));
        addButton("drill.help", Control.HINT, this::askForHelp);
        addButton("drill.next", Control.NEW_GAME, () -> leave(this::deal));
        onEnter(() -> {
            if (state == State.MISSED) {
                retry();
            } else if (state == State.OVER) {
                deal();
            }
        });
    }

    /** Begins a try with a new queue. */
    abstract void deal();

    /** Begins a try with the same queue, if there is one. */
    abstract void retry();

    /** Shows a way to go on from the position on the board. */
    abstract void help();

    private void askForHelp() {
        if (state != State.PLAYING) {
            retry();
        }
        isHelped = true;
        help();
    }

    final boolean isHelped() {
        return isHelped;
    }

    /** Outlines a plan's next placement, and names its keys. The player may have pressed hold since the plan was made. */
    final void showNextKeys(Plan plan) {
        Placement next = plan.plays().get(0).placement();
        Situation now = Situation.of(board().game());
        String keys = now.shapes().contains(next.shape()) ? Finesse.describe(now, next) : Text.get("opener.held");
        outline(next.cells());
        say(Text.get("lesson.keys", next.shape(), keys));
    }

    @Override
    public void onShow() {
        super.onShow();
        if (state == State.WAITING) {
            deal();
        }
        if (!hasAskedForRecord) {
            hasAskedForRecord = true;
            context.loadRecords(records -> {
                earlier = records.getOrDefault(id, DrillRecord.NONE);
                showRecord();
            });
        }
    }

    /** A try that is given up after its first brick counts as a miss. */
    private void leave(Runnable next) {
        if (state == State.PLAYING && board().game().getTally().bricks() > 0) {
            count(false);
        }
        next.run();
    }

    /** Hides the board while the next queue is being found. */
    final void waitFor(String reason) {
        state = State.WAITING;
        withdraw(reason);
    }

    /** Lets the player play a game. {@code shown} is the part of its queue that matters. */
    final void begin(TetrisGame game, List<Shape> shown, String task) {
        state = State.PLAYING;
        firstKeyNanos = 0;
        isHelped = false;
        game.addListener(event -> firstKeyNanos = firstKeyNanos == 0 ? System.nanoTime() : firstKeyNanos);
        queue.setText(shown.stream().map(Shape::name).collect(Collectors.joining(" ")));
        present(game, List.of(), task);
    }

    /** Shows a board and some words on the card. */
    final void advise(Well board, String words) {
        picture.show(board);
        picture.setVisible(board.height() > 0);
        advice.setText(words);
    }

    /** Ends the try as a success, and deals again after a moment. The text's argument is the time in seconds. */
    final void succeed(String textKey) {
        long millis = count(true);
        state = State.OVER;
        boolean isBest = earlier.plus(today).passed() > 1
                && millis == earlier.plus(today).bestMillis();
        String remark = isHelped ? Text.get("drill.helped") : isBest ? Text.get("drill.newBest") : "";
        ghost.show(List.of());
        stopThen(() -> {
            say(Text.get(textKey, seconds(millis)) + " " + remark);
            celebrate();
            afterPause(SUCCESS_MILLIS, this::deal);
        });
    }

    /** Ends the try as a miss. {@code counts} is false if the queue never gave the player a chance. */
    final void fail(String reason, boolean counts) {
        if (counts) {
            count(false);
        }
        state = counts ? State.MISSED : State.OVER;
        stopThen(() -> warn(Text.get(counts ? "drill.miss" : "drill.hopeless", reason)));
    }

    @CanIgnoreReturnValue
    private long count(boolean passed) {
        long millis = Duration.ofNanos(System.nanoTime() - firstKeyNanos).toMillis();
        if (!isHelped) {
            today = today.plus(DrillRecord.ofTry(passed, millis));
            context.note(id, passed, millis);
            showRecord();
        }
        return millis;
    }

    private void showRecord() {
        count.setText(describe(earlier.plus(today)));
        board().repaint();
    }

    /** Puts all the tries at a drill into a sentence. */
    static String describe(DrillRecord record) {
        String rate = Text.get("drill.record", record.tries(), Text.percent(record.successRate(), 0));
        return record.tries() == 0
                ? Text.get("drill.untried")
                : record.passed() == 0 ? rate : rate + Text.get("drill.record.best", seconds(record.bestMillis()));
    }

    private static String seconds(long millis) {
        return Text.get("drill.seconds", millis / MILLIS_PER_SECOND);
    }

    @Override
    protected final List<Stat> stats(TetrisGame game) {
        String none = Text.get("format.none");
        return List.of(
                new Stat(Text.get("drill.visit"), Text.get("puzzle.count", today.passed(), today.tries())),
                new Stat(Text.get("drill.mean"), today.passed() == 0 ? none : seconds(today.meanMillis())),
                new Stat(Text.get("drill.best"), today.passed() == 0 ? none : seconds(today.bestMillis())));
    }

    private enum State {
        WAITING,
        PLAYING,
        /** The try is over, and the same queue is worth another. */
        MISSED,
        /** The try is over, and a new queue comes next. */
        OVER
    }
}
