package wellplayed.tetris.ui.training;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import wellplayed.frame.FileDialogs;
import wellplayed.settings.Settings;
import wellplayed.tetris.format.FieldFile;
import wellplayed.tetris.format.FumenPage;
import wellplayed.tetris.records.DrillRecord;
import wellplayed.tetris.records.TrainingLog;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Preferences;
import wellplayed.tetris.training.Lesson;
import wellplayed.tetris.ui.board.BoardView;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.text.Text;

/** Opens the screens of training. Each screen of choices is made once, so that it keeps what the player has set up. */
public final class Training {
    private final Context context;
    private @Nullable OpenersScreen openers;
    private @Nullable ClearsScreen clears;

    public Training(Context context) {
        this.context = context;
    }

    public void showLessons() {
        context.navigator.open(new LessonsScreen(context));
    }

    public void showLesson(Lesson lesson) {
        LessonScreen.open(context, lesson);
    }

    public void showOpeners() {
        if (openers == null) {
            openers = new OpenersScreen(context, this::clears);
        }
        context.navigator.open(openers);
    }

    public void showPerfectClears() {
        context.navigator.open(clears());
    }

    private ClearsScreen clears() {
        if (clears == null) {
            clears = new ClearsScreen(context);
        }
        return clears;
    }

    /**
     * Takes a pasted fumen as an opener or as a board to clear, if a screen of those is in front. Returns false if not.
     *
     * @throws IllegalArgumentException with a message for the player, if the fumen will not do
     */
    public boolean takeFumen(List<FumenPage> pages) {
        Screen front = context.navigator.front();
        if (openers != null && (front == openers || front instanceof OpenerDrill)) {
            openers.take(pages);
        } else if (front == clears || front instanceof ClearDrill || front instanceof SolutionsScreen) {
            clears().take(FieldFile.of(pages.get(0)));
        } else {
            return false;
        }
        return true;
    }

    /**
     * What the screens of training need from the window.
     *
     * @param paste reads a fumen from the clipboard, which comes back through {@link Training#takeFumen}
     * @param copy puts a text on the clipboard
     */
    public record Context(
            Navigator navigator,
            Settings settings,
            TrainingLog log,
            FileDialogs files,
            Tiles tiles,
            Supplier<BoardView> newBoard,
            Runnable paste,
            Consumer<String> copy) {
        RuleSet rules() {
            return settings.get(Preferences.RULES).ruleSet();
        }

        /** Loads the player's records. Training works without them, so a failure only gets a notice. */
        void loadRecords(Consumer<Map<String, DrillRecord>> then) {
            navigator
                    .tasks()
                    .inDatabase(
                            log::records,
                            then,
                            reason -> navigator.stage().noticeOnce(Text.get("failure.noBest", reason)));
        }

        void note(String drill, boolean passed, long millis) {
            navigator.tasks().write(() -> log.note(drill, passed, millis), navigator.stage()::cannotSave);
            navigator.tasks().updateDatabase(log::catchUp, () -> {}, navigator.stage()::cannotSave);
        }
    }
}
