package wellplayed.store;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** A window's way to the data folder: a thread for the disk, the settings, and one voice for what goes wrong. */
public final class Workshop {
    private final Executor windowThread;
    private final Consumer<String> onNotice;
    private final Consumer<String> onCannotSave;
    private final Set<String> said = new HashSet<>();
    private final DiskWorker disk;
    private final Settings settings;
    private boolean saidCannotSave;

    /** Reads the settings. Both listeners are called on the window's thread, and never twice for one thing. */
    public Workshop(Path folder, Executor windowThread, Consumer<String> onNotice, Consumer<String> onCannotSave) {
        this.windowThread = windowThread;
        this.onNotice = onNotice;
        this.onCannotSave = onCannotSave;
        this.disk = new DiskWorker(windowThread);
        this.settings = new Settings(folder, this::notice, this::keep);
    }

    public DiskWorker disk() {
        return disk;
    }

    public Settings settings() {
        return settings;
    }

    /** Does work that the player did not ask for. The first failure is told, and play goes on. */
    public void keep(DiskWorker.Chore chore) {
        disk.run(chore, this::cannotSave);
    }

    /** Says that the data folder cannot be written, unless that has been said. */
    public void cannotSave(String reason) {
        if (!saidCannotSave) {
            saidCannotSave = true;
            onCannotSave.accept(reason);
        }
    }

    /** Tells of damage that was worked around. Any thread may call this. */
    public void notice(String text) {
        windowThread.execute(() -> {
            if (said.add(text)) {
                onNotice.accept(text);
            }
        });
    }
}
