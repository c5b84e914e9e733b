package wellplayed.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import org.yaml.snakeyaml.reader.UnicodeReader;
import wellplayed.text.Errors;
import wellplayed.text.Text;

/** Reads text in the encodings that editors use, and writes files atomically so that a crash cannot corrupt them. */
public final class SafeFiles {
    public static final int MEGABYTE = 1 << 20;

    private static final String DRAFT_PREFIX = ".wellplayed-";
    private static final List<Long> RETRY_PAUSES_MILLIS = List.of(10L, 30L, 100L, 200L);
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private SafeFiles() {}

    /** Reads UTF-8, or UTF-16 with a byte-order mark. Throws if the file is neither, or exceeds the size limit. */
    public static String readText(Path file, int maxMegabytes) throws IOException {
        int limit = maxMegabytes * MEGABYTE;
        if (Files.isDirectory(file)) {
            throw Errors.io("error.file.folder");
        }
        if (Files.size(file) <= limit) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] bytes = in.readNBytes(limit + 1); // A pipe or a device does not report its size.
                if (bytes.length <= limit) {
                    return decode(bytes);
                }
            }
        }
        throw Errors.io("error.file.tooLarge", maxMegabytes);
    }

    private static String decode(byte[] bytes) throws IOException {
        StringWriter text = new StringWriter();
        try (Reader reader = new UnicodeReader(new ByteArrayInputStream(bytes))) {
            reader.transferTo(text);
        } catch (CharacterCodingException e) {
            throw new IOException(Text.get("error.file.encoding"), e);
        }
        return text.toString();
    }

    /** Writes UTF-8 text as {@link #write(Path, byte[])} does. */
    public static void write(Path file, String text) throws IOException {
        write(file, text.getBytes(UTF_8));
    }

    /**
     * Writes a draft next to the target, syncs it to the disk, and renames it over the target. The target keeps its
     * permissions, and a link to it stays a link. A pipe, a device or one of the program's own streams is written to
     * directly, since it must not be replaced.
     */
    public static void write(Path file, byte[] bytes) throws IOException {
        if (Files.isDirectory(file)) {
            throw Errors.io("error.file.folder");
        }
        WriteTarget target = WriteTarget.of(file);
        if (target.isStream()) {
            target.append(bytes);
            return;
        }
        if (Files.exists(target.path()) && target.path().endsWith(Database.FILE_NAME)) {
            throw Errors.io("error.file.database");
        }
        if (Files.exists(target.path()) && !Files.isWritable(target.path())) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = draftBeside(target.path());
        try {
            target.createWithSamePermissions(draft);
            Files.write(draft, bytes, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            move(draft, target.path());
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Returns a new name for a temporary file, which {@link #removeOldDrafts} deletes if a kill leaves it behind. */
    static Path draftBeside(Path file) {
        return file.resolveSibling(DRAFT_PREFIX + Long.toHexString(new Random().nextLong()) + ".tmp");
    }

    /** Renames a file in one step, replacing the target if there is one. */
    public static void move(Path file, Path target) throws IOException {
        retrying(() -> Files.move(file, target, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Deletes a file if it exists. */
    public static void delete(Path file) throws IOException {
        retrying(() -> Files.deleteIfExists(file));
    }

    /** Tries a few times, because on Windows a virus scanner or an indexer holds each new file for a moment. */
    static void retrying(Operation operation) throws IOException {
        for (long pause : RETRY_PAUSES_MILLIS) {
            try {
                operation.run();
                return;
            } catch (NoSuchFileException e) {
                throw e;
            } catch (FileSystemException held) {
                LockSupport.parkNanos(Duration.ofMillis(pause).toNanos());
            }
        }
        operation.run();
    }

    /** Deletes the temporary files left by a killed process. Those under an hour old may be in use, and are kept. */
    public static void removeOldDrafts(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return;
        }
        Instant old = Instant.now().minus(Duration.ofHours(1));
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, DRAFT_PREFIX + "*.tmp*")) {
            for (Path draft : drafts) {
                if (Instant.ofEpochMilli(draft.toFile().lastModified()).isBefore(old)) {
                    Files.deleteIfExists(draft);
                }
            }
        }
    }

    /** Renames a damaged file so that nothing overwrites it, and returns its new path. */
    public static Path setAside(Path file) throws IOException {
        return Files.move(file, nameForDamaged(file));
    }

    /** Returns a free name under which to keep a damaged file. */
    static Path nameForDamaged(Path file) {
        String name = file.getFileName() + ".damaged-" + STAMP.format(Instant.now());
        Path aside = file.resolveSibling(name);
        for (int number = 2; Files.exists(aside); number++) {
            aside = file.resolveSibling(name + "-" + number);
        }
        return aside;
    }

    /** Returns why a file operation failed, in words for the player. Java's own message is often only the path. */
    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Text.get("error.file.missing");
        } else if (failure instanceof AccessDeniedException) {
            return Text.get("error.file.denied");
        } else if (failure instanceof FileAlreadyExistsException inTheWay) {
            return Text.get("error.file.inTheWay", inTheWay.getFile());
        } else if (failure instanceof FileSystemException other && other.getReason() != null) {
            return other.getReason();
        }
        return Objects.requireNonNullElse(failure.getMessage(), failure.toString());
    }

    /** Something to do with a file. */
    @FunctionalInterface
    interface Operation {
        void run() throws IOException;
    }
}
