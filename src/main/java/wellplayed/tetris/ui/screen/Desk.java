package wellplayed.tetris.ui.screen;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import wellplayed.store.Settings;
import wellplayed.store.Workshop;
import wellplayed.tetris.records.GameKeeper;
import wellplayed.tetris.records.PositionShelf;
import wellplayed.theme.FileDialogs;
import wellplayed.theme.Stage;

/** What every screen works with: the stage, the settings, and the stored games, which are reached off the Swing thread. */
public final class Desk {
    private final Stage stage = new Stage();
    private final FileDialogs files = new FileDialogs(stage);
    private final Workshop workshop;
    private final GameKeeper keeper;
    private final PositionShelf positions;

    public Desk(Path folder) {
        workshop = stage.workshop(folder);
        keeper = new GameKeeper(folder, workshop::notice);
        positions = new PositionShelf(folder, workshop::notice);
    }

    /** Returns the named positions, which only the work of {@link #ask} and {@link #run} may touch. */
    public PositionShelf positions() {
        return positions;
    }

    public Workshop workshop() {
        return workshop;
    }

    public Stage stage() {
        return stage;
    }

    public FileDialogs files() {
        return files;
    }

    public Settings settings() {
        return workshop.settings();
    }

    /** Does work on the stored games, and hands its result, or the reason why it failed, to the Swing thread. */
    public <T> void ask(Question<T> question, Consumer<T> onAnswer, Consumer<String> onFailure) {
        workshop.disk().submit(() -> question.ask(keeper), onAnswer, onFailure);
    }

    /** Does work that the player asked for, and shows why if it fails. */
    public <T> void ask(Question<T> question, Consumer<T> onAnswer) {
        ask(question, onAnswer, stage::explainFailure);
    }

    /** Does work that the player asked for, and that has no result. */
    public void run(Errand errand, Runnable then) {
        ask(
                games -> {
                    errand.run(games);
                    return true;
                },
                done -> then.run());
    }

    /** Does work that the player did not ask for. The first failure is told, and play goes on. */
    public void keep(Errand errand) {
        workshop.keep(() -> errand.run(keeper));
    }

    /** Waits until all is written, and lets go of the autosave. */
    public void close() {
        keep(GameKeeper::close);
        workshop.disk().finish();
    }

    /** Work on the stored games that has a result. */
    @FunctionalInterface
    public interface Question<T> {
        T ask(GameKeeper keeper) throws IOException;
    }

    /** Work on the stored games that has none. */
    @FunctionalInterface
    public interface Errand {
        void run(GameKeeper keeper) throws IOException;
    }
}
