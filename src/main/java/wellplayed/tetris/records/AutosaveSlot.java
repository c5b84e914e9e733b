package wellplayed.tetris.records;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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

    /** Claims a free slot: the one whose autosave was left last, or else the first that has none. */
    static AutosaveSlot claim(Path folder) throws IOException {
        Files.createDirectories(folder);
        Map<Path, Long> modified = new LinkedHashMap<>();
        files(folder).forEach(file -> modified.put(file, file.toFile().lastModified())); // It is 0 for a missing file.
        List<Path> latestFirst = modified.keySet().stream()
                .sorted(Comparator.comparing(modified::get, Comparator.reverseOrder()))
                .toList();
        for (Path file : latestFirst) {
            Optional<AutosaveSlot> slot = tryToClaim(file);
            if (slot.isPresent()) {
                return slot.get();
            }
        }
        throw Errors.io("error.autosave.slots", MAX_SLOTS);
    }

    /** Claims every slot that holds an autosave and belongs to no open window. */
    static List<AutosaveSlot> claimAllLeft(Path folder) throws IOException {
        List<AutosaveSlot> slots = new ArrayList<>();
        for (Path file : files(folder).filter(Files::exists).toList()) {
            tryToClaim(file).ifPresent(slots::add);
        }
        return slots;
    }

    private static Stream<Path> files(Path folder) {
        return IntStream.rangeClosed(1, MAX_SLOTS)
                .mapToObj(number -> "autosave" + (number == 1 ? "" : "-" + number) + "." + SaveFile.EXTENSION)
                .map(folder::resolve);
    }

    private static synchronized Optional<AutosaveSlot> tryToClaim(Path file) throws IOException {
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
