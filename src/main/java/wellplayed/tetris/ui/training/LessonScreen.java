package wellplayed.tetris.ui.training;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JPanel;
import wellplayed.tetris.bot.BotController;
import wellplayed.tetris.bot.Strategy;
import wellplayed.tetris.brick.Cell;
import wellplayed.tetris.coach.Finesse;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.play.Seat;
import wellplayed.tetris.records.DrillRecord;
import wellplayed.tetris.rules.Clear;
import wellplayed.tetris.search.Placement;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.training.Task;
import wellplayed.tetris.training.TaskTry;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.exercise.ExerciseScreen;
import wellplayed.tetris.ui.exercise.Tooltips;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** Takes the player through a lesson: first its demonstration, and then each of its tasks. */
final class LessonScreen extends ExerciseScreen {
    /** A demonstration presses a key after this many steps, which is slow enough to follow. */
    private static final int STEPS_PER_KEY = 36;

    private static final int SUCCESS_MILLIS = 1100;
    private static final int REPEAT_MILLIS = 2200;

    private final Context context;
    private final Lesson lesson;
    private final Set<Integer> solved = new HashSet<>();
    private final Paragraph keys = new Paragraph("", "accent");
    private State state = State.DEMONSTRATION;
    private int number;
    private TaskTry attempt;

    private LessonScreen(Context context, Lesson lesson) {
        super(
                lesson.title(),
                context.navigator(),
                context.settings(),
                context.newBoard().get());
        this.context = context;
        this.lesson = lesson;
        attempt = new TaskTry(lesson.demonstration());
        JPanel words = Widgets.column(Widgets.GAP);
        for (String paragraph : textOf(lesson, keyMap())) {
            Paragraph shown = new Paragraph("", "");
            Tooltips.setText(shown, paragraph);
            words.add(shown);
        }
        addAside(Widgets.card(Widgets.footed(Widgets.GAP, Widgets.scrolling(words), keys)));
        addButton("practice.retry", Control.RESTART, this::retry);
        addButton("lesson.show", Control.HINT, this::showSolution);
        addButton("puzzle.next", Control.NEW_GAME, this::next);
        onEnter(() -> {
            if (state == State.MISSED || state == State.SOLUTION) {
                retry();
            } else if (state != State.PLAYING) {
                next();
            }
        });
    }

    static void open(Context context, Lesson lesson) {
        context.navigator().open(new LessonScreen(context, lesson));
    }

    /** Returns a lesson's paragraphs, with the player's own keys in them. */
    static List<String> textOf(Lesson lesson, KeyMap keys) {
        return lesson.text().stream()
                .map(paragraph -> Stream.of(Control.values())
                        .reduce(
                                paragraph,
                                (text, control) -> text.replace("{" + control.id() + "}", keys.shortLabel(control)),
                                (first, second) -> second))
                .toList();
    }

    @Override
    public void onShow() {
        super.onShow();
        if (state == State.DEMONSTRATION) {
            showDemonstration();
        }
        context.loadRecords(records -> {
            IntStream.range(0, lesson.tasks().size())
                    .filter(task -> records.getOrDefault(lesson.idOf(task), DrillRecord.NONE)
                                    .passed()
                            > 0)
                    .forEach(solved::add);
            board().repaint();
        });
    }

    private Task task() {
        return state == State.DEMONSTRATION
                ? lesson.demonstration()
                : lesson.tasks().get(number);
    }

    private void showDemonstration() {
        state = State.DEMONSTRATION;
        count.setText(Text.get("lesson.demonstration"));
        play(Text.get("lesson.watch", lesson.demonstration().prompt()));
    }

    private void showSolution() {
        if (state == State.DEMONSTRATION || state == State.FINISHED) {
            showDemonstration();
        } else {
            state = State.SOLUTION;
            play(Text.get("lesson.solution"));
        }
    }

    /** Lets the bot's hands play the solution of the task, and names the keys of each brick. */
    private void play(String caption) {
        attempt = new TaskTry(task());
        List<Placement> solution = task().solution();
        Strategy script = situation -> {
            Placement next = solution.get(situation.counters().locked());
            keys.setText(Text.get("lesson.keys", next.shape(), Finesse.describe(situation, next)));
            return next;
        };
        BotController hands = BotController.of(script, STEPS_PER_KEY);
        hands.waitOneKey();
        demonstrate(new Seat.Simple(task().start(), hands::act), caption);
    }

    private void retry() {
        if (state == State.DEMONSTRATION) {
            showDemonstration();
        } else {
            begin(state == State.FINISHED ? 0 : number);
        }
    }

    /** After the demonstration, an unfinished lesson goes on with its first unsolved task. */
    private void next() {
        if (state == State.DEMONSTRATION) {
            begin(firstUnsolved().orElse(0));
        } else if (state == State.FINISHED) {
            lesson.next().ifPresentOrElse(later -> open(context, later), navigator::back);
        } else if (number + 1 < lesson.tasks().size()) {
            begin(number + 1);
        } else {
            finish();
        }
    }

    private OptionalInt firstUnsolved() {
        return IntStream.range(0, lesson.tasks().size())
                .filter(task -> !solved.contains(task))
                .findFirst();
    }

    private void finish() {
        state = State.FINISHED;
        String outcome = Text.get(
                firstUnsolved().isEmpty() ? "lesson.finished" : "lesson.unfinished",
                solved.size(),
                lesson.tasks().size());
        String onward = lesson.next()
                .map(later -> Text.get("lesson.onward", later.title()))
                .orElse(Text.get("lesson.last"));
        stopThen(() -> say(outcome + " " + onward));
    }

    private void begin(int task) {
        number = task;
        state = State.PLAYING;
        attempt = new TaskTry(task());
        keys.setText("");
        count.setText(Text.get("lesson.position", number + 1, lesson.tasks().size()));
        present(task().start(), attempt.outline(), task().prompt());
    }

    @Override
    protected void onLock(Placement placement, Clear clear, long pressed) {
        List<Cell> wanted = attempt.outline();
        Optional<String> miss = attempt.judge(placement, clear, pressed);
        if (state != State.PLAYING) {
            if (attempt.bricksLeft() == 0) {
                stopThen(() -> afterPause(REPEAT_MILLIS, this::retry));
            }
        } else if (miss.isPresent()) {
            state = State.MISSED;
            String reason = miss.get().replaceFirst("[^.]$", "$0.") + " " + task().tip();
            stopThen(() -> warn(Text.get("lesson.miss", reason.strip())));
            outline(clear.lines() == 0 ? wanted : List.of());
        } else if (attempt.isSolved()) {
            state = State.SOLVED;
            solved.add(number);
            context.note(lesson.idOf(number), true, 0);
            stopThen(this::praise);
        } else {
            outline(attempt.outline());
        }
    }

    private void praise() {
        say(Text.get("lesson.solved"));
        celebrate();
        afterPause(SUCCESS_MILLIS, this::next);
    }

    @Override
    protected List<Stat> stats(TetrisGame game) {
        return List.of(
                new Stat(
                        Text.get("puzzle.solved"),
                        Text.get("puzzle.count", solved.size(), lesson.tasks().size())),
                new Stat(Text.get("lesson.piecesLeft"), Text.number(attempt.bricksLeft())));
    }

    private enum State {
        DEMONSTRATION,
        PLAYING,
        MISSED,
        /** The solution of the task is being played. */
        SOLUTION,
        SOLVED,
        FINISHED
    }
}
