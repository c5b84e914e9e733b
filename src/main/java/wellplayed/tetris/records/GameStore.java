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
 * Stores one window's games so that none is lost. The game in progress is autosaved to a file, and an ended game goes
 * into the database. If that fails, it is saved in the folder {@code unrecorded} and added later. Every method may
 * block on the disk.
 */
public final class GameStore implements Closeable {
    private final Path folder;
    private final Consumer<String> notices;
    private final SaveSigner signer;
    private final GameArchive archive;
    private final SavedPositions positions;
    private @Nullable AutosaveSlot slot;

    /** Creates the store without opening any file. {@code notices} is told of damage that was worked around. */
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

    /** Returns the game autosaved by an earlier window, if any. An unreadable autosave is renamed and reported. */
    public Optional<Attempt> recover() throws IOException {
        Path file = autosaveFile();
        SafeFiles.removeOldDrafts(folder);
        return Files.exists(file) ? loadOrSetAside(file) : Optional.empty();
    }

    public void autosave(Snapshot game) throws IOException {
        save(autosaveFile(), game);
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

    /** Stores a finished or abandoned game in the database, and deletes the autosave. */
    public Rank retire(Snapshot game, String name) throws IOException {
        Rank rank;
        try {
            rank = archive.record(game.with(signer.sign(game)), name, Instant.now());
        } catch (IOException e) {
            Files.createDirectories(unrecordedFolder());
            save(unrecordedFolder().resolve(game.saved().checksum() + "." + SaveFile.EXTENSION), game);
            Files.deleteIfExists(autosaveFile());
            throw e;
        }
        Files.deleteIfExists(autosaveFile());
        return rank;
    }

    /** Stores the games that could not be written to the database when they ended. */
    public void recordWaitingGames(String name) throws IOException {
        if (!Files.isDirectory(unrecordedFolder())) {
            return;
        }
        try (DirectoryStream<Path> files = Files.newDirectoryStream(unrecordedFolder(), "*." + SaveFile.EXTENSION)) {
            for (Path file : files) {
                Optional<Attempt> game = loadOrSetAside(file);
                if (game.isPresent()) {
                    Instant played = Files.getLastModifiedTime(file).toInstant();
                    archive.record(game.get().snapshot(), name, played);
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

    /** Releases the autosave file, so that the next window can recover it. */
    @Override
    public void close() throws IOException {
        if (slot != null) {
            slot.close();
            slot = null;
        }
    }
}
