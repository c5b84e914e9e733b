package wellplayed.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import wellplayed.json.Fields;
import wellplayed.json.Json;
import wellplayed.text.Text;

/**
 * Changes of one kind that are on their way to the {@link Database}. Each is first written to a small JSON file in the
 * folder {@code unrecorded}, which no lock can delay, and that file is deleted once the database has the change.
 *
 * <p>A kill can fall between those last two steps, and two programs can work through the folder at once. Applying a
 * change twice must therefore have the same effect as applying it once.
 */
public final class Backlog {
    /** The name of the folder, in the data folder. */
    public static final String FOLDER_NAME = "unrecorded";

    private static final int MAX_MEGABYTES = 1;
    private static final AtomicLong COUNTER = new AtomicLong();

    private final Path folder;
    private final String suffix;
    private final Consumer<String> notices;

    /** The changes whose files could not be written, for example on a full disk. */
    private final NavigableMap<Path, String> unwritten = new ConcurrentSkipListMap<>();

    /** {@code kind} is a part of the files' names. {@code notices} is told of a file that cannot be used. */
    public Backlog(Path dataFolder, String kind, Consumer<String> notices) {
        this.folder = dataFolder.resolve(FOLDER_NAME);
        this.suffix = "." + kind + ".json";
        this.notices = notices;
    }

    /** Returns a name that no other change has. Names sort in the order in which they were made. */
    public static String newName() {
        long process = ProcessHandle.current().pid();
        return String.format(
                Locale.ROOT, "%013d-%d-%06d", Instant.now().toEpochMilli(), process, COUNTER.incrementAndGet());
    }

    /** Lists the files in a data folder's backlog that end in a suffix, the oldest first. */
    public static List<Path> files(Path dataFolder, String suffix) throws IOException {
        Path folder = dataFolder.resolve(FOLDER_NAME);
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(suffix))
                    .sorted()
                    .toList();
        }
    }

    /** Writes a change, which is a map or a record of plain values. */
    public void add(Object change) throws IOException {
        put(newName(), change);
    }

    /** Writes a change, in place of any earlier one with this name. If that fails, it is tried again with the next. */
    public void put(String name, Object change) throws IOException {
        unwritten.put(folder.resolve(name + suffix), Json.pretty(change));
        flush();
    }

    /** Writes the changes that are still only in memory. */
    public synchronized void flush() throws IOException {
        for (Map.Entry<Path, String> change : List.copyOf(unwritten.entrySet())) {
            Files.createDirectories(folder);
            SafeFiles.write(change.getKey(), change.getValue());
            unwritten.remove(change.getKey(), change.getValue());
        }
    }

    private void apply(Applier applier) throws IOException {
        flush();
        for (Path file : files(requireNonNull(folder.getParent()), suffix)) {
            try {
                Optional<Fields> change = read(file);
                if (change.isPresent() && applier.apply(change.get())) {
                    SafeFiles.delete(file);
                }
            } catch (IllegalArgumentException e) {
                notices.accept(
                        Text.get("error.file.setAside", file.getFileName(), e.getMessage(), SafeFiles.setAside(file)));
            }
        }
    }

    /** Passes each waiting change to the database, the oldest first. On a failure, tells the player why. */
    public void catchUp(Applier applier) {
        try {
            apply(applier);
        } catch (IOException e) {
            String key = unwritten.isEmpty() ? "error.database.waiting" : "failure.cannotSave";
            notices.accept(Text.get(key, SafeFiles.reason(e)));
        }
    }

    /** Reads a change. It is empty if another program has applied it meanwhile. */
    private static Optional<Fields> read(Path file) {
        try {
            return Optional.of(new Fields(Json.parseObject(SafeFiles.readText(file, MAX_MEGABYTES))));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new IllegalArgumentException(SafeFiles.reason(e), e);
        }
    }

    /** Makes one kind of change in the database. */
    @FunctionalInterface
    public interface Applier {
        /** Returns false if the change must wait. Throws {@link IllegalArgumentException} if its fields are invalid. */
        boolean apply(Fields change) throws IOException;
    }
}
