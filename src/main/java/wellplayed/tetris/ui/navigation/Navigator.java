package wellplayed.tetris.ui.navigation;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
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
 * Decides which {@link Screen} is in front. It keeps a back stack with the home screen at the bottom, tells a screen
 * when it is covered, passes keys to the one in front, and drops background results for screens that the player has
 * left.
 */
public final class Navigator {
    private final Stage stage;
    private final Consumer<Control> windowKeys;
    private final Deque<Screen> stack = new ArrayDeque<>();
    private Tasks tasks;
    private long visits;
    private Optional<Sheet> ownSheet = Optional.empty();

    /** The first screen opened becomes the home screen. {@code windowKeys} gets the keys that no screen uses. */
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

    /** Returns the front screen's tasks. Any navigation drops their results, even one to the same screen. */
    public Tasks tasks() {
        return tasks;
    }

    /** Shows a screen. To bound the stack, it first pops any screen of the same class and all above that one. */
    public void open(Screen screen) {
        List<Class<?>> kinds = stack.stream().<Class<?>>map(Object::getClass).toList();
        navigate(stack.size() - 1 - kinds.indexOf(screen.getClass()), List.of(screen));
    }

    /** Shows a screen directly above the home screen, and removes all others from the stack. */
    public void openOverHome(Screen screen) {
        navigate(1, List.of(screen));
    }

    public void back() {
        navigate(Math.max(1, stack.size() - 1), List.of());
    }

    public void home() {
        navigate(1, List.of());
    }

    /** Tells every screen that it has been removed, because the window has closed. */
    public void close() {
        stack.forEach(Screen::onRemoved);
    }

    /** Returns an action that later brings back the front screen, and the screens that Back leads to from it. */
    public Runnable bookmark() {
        List<Screen> screens = new ArrayList<>(stack);
        Collections.reverse(screens);
        return () -> navigate(1, screens.subList(1, screens.size()));
    }

    private void navigate(int screensKept, List<Screen> next) {
        Optional<Screen> before = Optional.ofNullable(stack.peek());
        List<Screen> popped = new ArrayList<>();
        while (stack.size() > screensKept) {
            popped.add(stack.pop());
        }
        next.forEach(stack::push);
        popped.stream().filter(screen -> !next.contains(screen)).forEach(Screen::onRemoved);
        renewTasks();
        ownSheet = Optional.empty();
        before.filter(screen -> screen != front()).ifPresent(Screen::onLeave);
        stage.show(front().view());
        front().onShow();
    }

    /** Starts a new task scope. Failures from older scopes get a notice, because a sheet would interrupt. */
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

    /** Opens a sheet that belongs to the front screen, such as the pause sheet. The screen still gets keys. */
    public void openOwn(Sheet sheet) {
        ownSheet = Optional.of(sheet);
        stage.open(sheet);
    }

    /** Tells whether no sheet is open, or the top one was opened with {@link #openOwn}. */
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
