package wellplayed.tetris.ui.navigation;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wellplayed.task.Tasks;
import wellplayed.tetris.play.Control;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;

/**
 * Decides which {@link Screen} is in front. It keeps a back stack with the home screen at the bottom, tells a screen when it
 * is covered, passes keys to the one in front, and drops the background results that arrive after the player has moved on.
 */
public final class Navigator {
    private final Stage stage;
    private final Consumer<Control> windowKeys;
    private final Deque<Screen> stack = new ArrayDeque<>();
    private Tasks tasks;
    private long visits;
    private Optional<Sheet> ownSheet = Optional.empty();

    /** The first screen that is opened is the home screen. {@code windowKeys} gets the keys that no screen uses. */
    public Navigator(Stage stage, Tasks tasks, Consumer<Control> windowKeys) {
        this.stage = stage;
        this.tasks = tasks.scope();
        this.windowKeys = windowKeys;
        stage.beforeSheet(() -> front().onLeave());
    }

    public Stage stage() {
        return stage;
    }

    public Screen front() {
        return stack.element();
    }

    public boolean isAtHome() {
        return stack.size() == 1;
    }

    /** Returns the tasks for the screen in front. Their results are dropped after any navigation, even to the same screen. */
    public Tasks tasks() {
        return tasks;
    }

    /** Shows a screen. If one of its kind is on the stack, it takes that one's place, so the stack cannot grow for ever. */
    public void open(Screen screen) {
        List<Class<?>> kinds = stack.stream().<Class<?>>map(Object::getClass).toList();
        navigate(stack.size() - 1 - kinds.indexOf(screen.getClass()), Optional.of(screen));
    }

    /** Shows a screen from which the way back leads home. */
    public void openOverHome(Screen screen) {
        navigate(1, Optional.of(screen));
    }

    public void back() {
        navigate(Math.max(1, stack.size() - 1), Optional.empty());
    }

    public void home() {
        navigate(1, Optional.empty());
    }

    private void navigate(int screensKept, Optional<Screen> next) {
        Optional<Screen> before = Optional.ofNullable(stack.peek());
        while (stack.size() > screensKept) {
            stack.pop();
        }
        next.ifPresent(stack::push);
        renewTasks();
        before.filter(screen -> screen != front()).ifPresent(Screen::onLeave);
        stage.show(front().view());
        front().onShow();
    }

    /** A failure that comes after the player has moved on is only a notice, since a sheet would interrupt them. */
    private void renewTasks() {
        tasks.cancel();
        long visit = ++visits;
        tasks = tasks.scope(reason -> {
            if (visit == visits) {
                stage.explainFailure(reason);
            } else {
                stage.notice(Text.get("failure.late", reason));
            }
        });
    }

    /** Opens a sheet that is part of the screen in front, such as its pause. The screen's keys go on working under it. */
    public void openOwn(Sheet sheet) {
        ownSheet = Optional.of(sheet);
        stage.open(sheet);
    }

    /** Tells whether the screen in front has no sheet over it but its own. */
    public boolean isUncovered() {
        return stage.sheet().isEmpty() || stage.sheet().equals(ownSheet);
    }

    /** Passes a key that is not a move to the screen in front, or else to the window. */
    public void handle(Control control) {
        if (!(isUncovered() && front().handle(control))) {
            windowKeys.accept(control);
        }
    }
}
