package wellplayed.tetris.records;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.format.SaveFile;
import wellplayed.text.Errors;

/** An autosave file that one window has for itself, for as long as it holds the lock beside it. */
final class AutosaveSlot implements Closeable {
    private static final int MOST_SLOTS = 100;

    /** The slots of this process. Closing a second channel to a lock's file would release the lock. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel lock;

    private AutosaveSlot(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    /** Takes the first free slot that holds a game, so that none is forgotten, or else the first free one. */
    static AutosaveSlot claim(Path folder) throws IOException {
        Files.createDirectories(folder);
        List<Path> files = IntStream.rangeClosed(1, MOST_SLOTS)
                .mapToObj(number ->
                        folder.resolve("autosave" + (number == 1 ? "" : "-" + number) + "." + SaveFile.EXTENSION))
                .toList();
        for (Path file : Stream.concat(files.stream().filter(Files::exists), files.stream())
                .toList()) {
            Optional<AutosaveSlot> slot = tryClaim(file);
            if (slot.isPresent()) {
                return slot.get();
            }
        }
        throw Errors.io("error.autosave.slots", MOST_SLOTS);
    }

    private static Optional<AutosaveSlot> tryClaim(Path file) throws IOException {
        if (HELD.contains(file)) {
            return Optional.empty();
        }
        Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
        FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            return Optional.empty();
        }
        HELD.add(file);
        return Optional.of(new AutosaveSlot(file, channel));
    }

    Path file() {
        return file;
    }

    @Override
    public void close() throws IOException {
        lock.close();
        HELD.remove(file);
    }
}
