package wellplayed.tetris.ui.screen;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import wellplayed.store.DiskWorker;
import wellplayed.store.Settings;
import wellplayed.tetris.records.GameKeeper;
import wellplayed.theme.FileDialogs;
import wellplayed.theme.Sheet;
import wellplayed.theme.Stage;
import wellplayed.theme.Text;

/** What every screen works with: the stage, the settings, and the stored games, which are reached off the Swing thread. */
public final class Desk {
    private final Stage stage = new Stage();
    private final FileDialogs files = new FileDialogs(stage);
    private final DiskWorker disk = new DiskWorker(SwingUtilities::invokeLater);
    private final Set<String> said = new HashSet<>();
    private final GameKeeper keeper;
    private final Settings settings;
    private boolean saidCannotSave;

    public Desk(Path folder) {
        keeper = new GameKeeper(folder, this::sayOnce);
        settings = new Settings(folder, this::sayOnce, chore -> disk.run(chore, this::cannotSave));
    }

    public Stage stage() {
        return stage;
    }

    public FileDialogs files() {
        return files;
    }

    public Settings settings() {
        return settings;
    }

    /** Does work on the stored games, and hands its result, or the reason why it failed, to the Swing thread. */
    public <T> void ask(Question<T> question, Consumer<T> onAnswer, Consumer<String> onFailure) {
        disk.submit(() -> question.ask(keeper), onAnswer, onFailure);
    }

    /** Does work that the player asked for, and shows why if it fails. */
    public <T> void ask(Question<T> question, Consumer<T> onAnswer) {
        ask(
                question,
                onAnswer,
                reason -> stage.open(Sheet.message(Text.get("failure.title"), Text.get("failure.text", reason))));
    }

    /** Does work that the player did not ask for. The first failure is told, and play goes on. */
    public void keep(Errand errand) {
        disk.run(() -> errand.run(keeper), this::cannotSave);
    }

    /** Says that the data folder cannot be written, unless that has been said. */
    public void cannotSave(String reason) {
        if (!saidCannotSave) {
            saidCannotSave = true;
            stage.notice(Text.get("failure.cannotSave", reason));
        }
    }

    /** Waits until all is written, and lets go of the autosave. */
    public void close() {
        keep(GameKeeper::close);
        disk.finish();
    }

    private void sayOnce(String notice) {
        SwingUtilities.invokeLater(() -> {
            if (said.add(notice)) {
                stage.notice(notice);
            }
        });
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
