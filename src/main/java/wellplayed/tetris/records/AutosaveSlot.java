package wellplayed.tetris.records;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wellplayed.tetris.format.SaveFile;
import wellplayed.text.Errors;

/** An autosave file reserved for one window by a lock file, so that several windows can run at once. */
final class AutosaveSlot implements Closeable {
    private static final int MAX_SLOTS = 100;

    /** The slots that this process holds. They are skipped, as closing a second channel would release the lock. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path file;
    private final FileChannel lock;

    private AutosaveSlot(Path file, FileChannel lock) {
        this.file = file;
        this.lock = lock;
    }

    /** Claims a free slot. Slots that hold an autosave are tried first, so that every unfinished game is recovered. */
    static AutosaveSlot claim(Path folder) throws IOException {
        Files.createDirectories(folder);
        List<Path> files = IntStream.rangeClosed(1, MAX_SLOTS)
                .mapToObj(number ->
                        folder.resolve("autosave" + (number == 1 ? "" : "-" + number) + "." + SaveFile.EXTENSION))
                .toList();
        Stream<Path> candidates = Stream.concat(files.stream().filter(Files::exists), files.stream());
        for (Path file : candidates.toList()) {
            if (HELD.contains(file)) {
                continue;
            }
            Path lockFile = file.resolveSibling(file.getFileName() + ".lock");
            FileChannel channel = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                HELD.add(file);
                return new AutosaveSlot(file, channel);
            }
            channel.close();
        }
        throw Errors.io("error.autosave.slots", MAX_SLOTS);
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
