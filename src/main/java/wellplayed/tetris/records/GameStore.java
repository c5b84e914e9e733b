package wellplayed.tetris.records;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.store.Backlog;
import wellplayed.store.SafeFiles;
import wellplayed.task.Tasks;
import wellplayed.tetris.format.SaveException;
import wellplayed.tetris.format.SaveFile;
import wellplayed.text.Text;

/**
 * Stores one window's games so that no kill, lock or full disk loses one. A game passes through three places, and is
 * always in at least one of them:
 *
 * <ol>
 *   <li>the window's autosave file, while it is played;
 *   <li>the folder {@code unrecorded}, once it has ended or been given up;
 *   <li>the database, as soon as that can be written.
 * </ol>
 *
 * <p>The first two steps only touch files, and belong on the disk thread. {@link #recordWaitingGames} takes the third
 * step, and belongs on the database thread.
 */
public final class GameStore implements Closeable {
    private static final String SUFFIX = "." + SaveFile.EXTENSION;

    private final Path folder;
    private final Consumer<String> notices;
    private final SaveSigner signer;
    private final GameArchive archive;
    private final SavedPositions positions;
    private final TrainingLog training;

    /** The writes of ended games that have failed, for example on a full disk. Each later write tries them first. */
    private final Deque<Tasks.Action> unwritten = new ArrayDeque<>();

    /** The game in progress, if its last autosave has failed. */
    private Optional<Snapshot> unsaved = Optional.empty();

    private @Nullable AutosaveSlot slot;

    /** The id of the game in the autosave file, if this window knows it. */
    private String autosavedId = "";

    /** Creates the store without opening any file. {@code notices} is told of damage that was worked around. */
    public GameStore(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
        this.signer = new SaveSigner(folder);
        this.archive = new GameArchive(folder, notices);
        this.positions = new SavedPositions(folder, notices);
        this.training = new TrainingLog(folder, notices);
    }

    public SavedPositions positions() {
        return positions;
    }

    public TrainingLog training() {
        return training;
    }

    public GameArchive archive() {
        return archive;
    }

    public void save(Path file, Snapshot game) throws IOException {
        SaveFile.write(file, signer.sign(game));
    }

    public Attempt load(Path file) throws IOException {
        return signer.open(SaveFile.read(file));
    }

    /** Replays a game from the database so that it can be continued. It stays eligible for ranking if it was. */
    public Attempt reopen(long id) throws IOException {
        return signer.open(archive.saved(id));
    }

    /**
     * Returns the game that was left last by an earlier window, if any. The games that other closed windows have left go
     * to the history. An unreadable autosave is renamed and reported.
     */
    public Optional<Attempt> recover() throws IOException {
        Path file = autosaveFile();
        SafeFiles.removeOldDrafts(folder);
        SafeFiles.removeOldDrafts(folder.resolve(Backlog.FOLDER_NAME));
        for (AutosaveSlot other : AutosaveSlot.claimAllLeft(folder)) {
            try (other) {
                if (loadOrSetAside(other.file()).filter(Attempt::hasBegun).isPresent()) {
                    notices.accept(Text.get("autosave.other"));
                }
                sendToHistory(other.file());
            }
        }
        Optional<Attempt> game = loadOrSetAside(file);
        autosavedId = game.map(Attempt::id).orElse("");
        return game;
    }

    /** Writes the game in progress. If the autosave holds another game, that one goes to the history first. */
    public void autosave(Snapshot game) throws IOException {
        unsaved = Optional.of(game);
        writeEndedGames();
        writeAutosave(game);
        unsaved = Optional.empty();
    }

    private void writeAutosave(Snapshot game) throws IOException {
        if (!game.id().equals(autosavedId)) {
            sendToHistory(autosaveFile());
            autosavedId = game.id();
        }
        save(autosaveFile(), game);
    }

    /** Sends a game's autosave to the history as it is. Nothing happens if another game has taken its place already. */
    public void shelve(String id) throws IOException {
        if (id.equals(autosavedId)) {
            sendToHistory(autosaveFile());
        }
    }

    /** Deletes a game's autosave, if it has one. */
    public void discard(String id) throws IOException {
        unsaved = Optional.empty();
        if (id.equals(autosavedId)) {
            SafeFiles.delete(autosaveFile());
        }
    }

    /** Puts a finished or abandoned game in {@code unrecorded}. The next round of its match becomes the autosave. */
    public void retire(Snapshot game, Optional<Snapshot> nextRound) throws IOException {
        unsaved = Optional.empty();
        unwritten.add(() -> writeEnded(game, nextRound));
        writeEndedGames();
    }

    /** Puts a game that never was in the autosave, such as a round with a friend, in {@code unrecorded}. */
    public void keep(Snapshot game) throws IOException {
        unwritten.add(() -> save(newWaitingFile(), game));
        writeEndedGames();
    }

    /** Writes the ended games that are still only in memory. */
    public void writeEndedGames() throws IOException {
        while (!unwritten.isEmpty()) {
            try {
                unwritten.element().run();
                unwritten.remove();
            } catch (SaveException beyondLimits) {
                unwritten.remove(); // Trying again would fail again.
                throw beyondLimits;
            }
        }
    }

    /**
     * The game's last state replaces its autosave, and that file is then moved. So a kill never leaves an earlier state
     * behind, which would come back as a second game. A round is copied instead, so that its match always has an autosave.
     */
    private void writeEnded(Snapshot game, Optional<Snapshot> nextRound) throws IOException {
        writeAutosave(game);
        if (nextRound.isEmpty()) {
            sendToHistory(autosaveFile());
        } else {
            save(newWaitingFile(), game);
            save(autosaveFile(), nextRound.get());
            autosavedId = nextRound.get().id();
        }
    }

    private void sendToHistory(Path autosave) throws IOException {
        if (Files.exists(autosave)) {
            SafeFiles.move(autosave, newWaitingFile());
        }
    }

    private Path newWaitingFile() throws IOException {
        return Files.createDirectories(folder.resolve(Backlog.FOLDER_NAME)).resolve(Backlog.newName() + SUFFIX);
    }

    /**
     * Moves the games in {@code unrecorded} to the database, under the player's name and the dates of their files.
     * Returns false, and tells the player why, if any must go on waiting.
     */
    public boolean recordWaitingGames(String name) {
        try {
            recordEach(Backlog.files(folder, SUFFIX), name);
        } catch (IOException e) {
            notices.accept(Text.get("error.database.waiting", SafeFiles.reason(e)));
            return false;
        }
        archive.catchUp();
        return true;
    }

    private void recordEach(List<Path> files, String name) throws IOException {
        for (Path file : files) {
            Instant played = Instant.ofEpochMilli(file.toFile().lastModified());
            Optional<Attempt> game = loadOrSetAside(file)
                    .filter(found -> found.hasBegun() || found.game().isOver());
            if (game.isPresent()) {
                Snapshot snapshot = game.get().snapshot();
                archive.record(snapshot.with(signer.sign(snapshot)), name, played);
            }
            SafeFiles.delete(file);
        }
    }

    /** Loads a game. It is empty if the file is damaged, or is gone because another window has recorded it. */
    private Optional<Attempt> loadOrSetAside(Path file) throws IOException {
        try {
            return Optional.of(load(file));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            Path aside = SafeFiles.setAside(file);
            notices.accept(Text.get("error.file.setAside", file.getFileName(), SafeFiles.reason(e), aside));
            return Optional.empty();
        }
    }

    private Path autosaveFile() throws IOException {
        if (slot == null) {
            slot = AutosaveSlot.claim(folder);
        }
        return slot.file();
    }

    /** Writes what is still in memory, and only then releases the autosave file for the next window. */
    @Override
    public void close() throws IOException {
        writeEndedGames();
        if (unsaved.isPresent()) {
            autosave(unsaved.get());
        }
        archive.flush();
        positions.flush();
        training.flush();
        autosavedId = "";
        if (slot != null) {
            slot.close();
            slot = null;
        }
    }
}
