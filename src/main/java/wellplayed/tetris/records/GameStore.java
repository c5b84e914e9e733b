package wellplayed.tetris.records;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.format.SaveFile;
import wellplayed.text.Text;

/**
 * Sees that no game of one window is lost: the game in progress lies in an autosave, an ended one in the database, and
 * one that the database cannot take waits in a folder until it can. Every method may wait for the disk.
 */
public final class GameStore implements Closeable {
    private final Path folder;
    private final Consumer<String> notices;
    private final SaveSigner signer;
    private final GameArchive archive;
    private final SavedPositions positions;
    private @Nullable AutosaveSlot slot;

    /** Opens nothing yet. Damage that is worked around is told to {@code notices}. */
    public GameStore(Path folder, Consumer<String> notices) {
        this.folder = folder;
        this.notices = notices;
        this.signer = new SaveSigner(folder);
        this.archive = new GameArchive(folder, notices);
        this.positions = new SavedPositions(folder, notices);
    }

    public SavedPositions positions() {
        return positions;
    }

    public GameArchive archive() {
        return archive;
    }

    /** Returns the game that an earlier window left. An autosave that does not open is set aside. */
    public Optional<Attempt> recover() throws IOException {
        Path file = autosaveFile();
        SafeFiles.removeOldDrafts(folder);
        return Files.exists(file) ? loadOrSetAside(file) : Optional.empty();
    }

    public void autosave(Snapshot game) throws IOException {
        save(autosaveFile(), game);
    }

    public void save(Path file, Snapshot game) throws IOException {
        SaveFile.write(file, signer.seal(game));
    }

    public Attempt load(Path file) throws IOException {
        return signer.open(SaveFile.read(file));
    }

    /** Plays a game of the database up to where it was left. It has the right to be ranked that it had then. */
    public Attempt reopen(long id) throws IOException {
        return signer.open(archive.saved(id));
    }

    /** Moves a game that is finished or given up from the autosave into the database. */
    public Rank retire(Snapshot game, String name) throws IOException {
        Rank rank;
        try {
            rank = archive.record(game.with(signer.seal(game)), name, Instant.now());
        } catch (IOException e) {
            Files.createDirectories(unrecordedFolder());
            save(unrecordedFolder().resolve(game.saved().checksum() + "." + SaveFile.EXTENSION), game);
            Files.deleteIfExists(autosaveFile());
            throw e;
        }
        Files.deleteIfExists(autosaveFile());
        return rank;
    }

    /** Records the games that the database could not take when they ended. */
    public void recordWaitingGames(String name) throws IOException {
        if (!Files.isDirectory(unrecordedFolder())) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(unrecordedFolder(), "*." + SaveFile.EXTENSION)) {
            for (Path file : files) {
                Optional<Attempt> game = loadOrSetAside(file);
                if (game.isPresent()) {
                    archive.record(
                            game.get().snapshot(),
                            name,
                            Files.getLastModifiedTime(file).toInstant());
                    Files.deleteIfExists(file);
                }
            }
        }
    }

    private Optional<Attempt> loadOrSetAside(Path file) throws IOException {
        try {
            return Optional.of(load(file));
        } catch (IOException e) {
            Path aside = SafeFiles.setAside(file);
            notices.accept(Text.get("error.autosave.setAside", file.getFileName(), SafeFiles.reason(e), aside));
            return Optional.empty();
        }
    }

    private Path unrecordedFolder() {
        return folder.resolve("unrecorded");
    }

    private Path autosaveFile() throws IOException {
        if (slot == null) {
            slot = AutosaveSlot.claim(folder);
        }
        return slot.file();
    }

    /** Leaves the autosave to the next window. */
    @Override
    public void close() throws IOException {
        if (slot != null) {
            slot.close();
            slot = null;
        }
    }
}
