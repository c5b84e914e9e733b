package wellplayed.store;

import static java.util.Objects.requireNonNull;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;
import java.util.regex.Pattern;
import wellplayed.text.Errors;

/**
 * The place that a file name leads to, once its links have been followed.
 *
 * @param path a file that need not exist yet, or the name of one of the program's open streams
 */
record WriteTarget(Path path) {
    private static final int MAX_LINKS = 40;

    /** Matches the names that Linux and macOS give to an open stream. {@code /dev/stdout} is a link to one. */
    private static final Pattern OPEN_STREAM = Pattern.compile("/(dev|proc/.+)/fd/\\d+");

    /** Follows a name's links one by one, because {@link Path#toRealPath} fails if the last leads to no file yet. */
    static WriteTarget of(Path file) throws IOException {
        Path path = file.toAbsolutePath();
        for (int links = 0; links < MAX_LINKS; links++) {
            Path folder = requireNonNull(path.getParent());
            if (!Files.isDirectory(folder)) {
                throw Errors.io("error.file.noFolder", folder);
            }
            if (!Files.isSymbolicLink(path)) {
                return new WriteTarget(path);
            }
            WriteTarget link = new WriteTarget(folder.toRealPath().resolve(path.getFileName()));
            if (link.isOpenStream()) {
                return link;
            }
            path = link.path.resolveSibling(Files.readSymbolicLink(path));
        }
        throw Errors.io("error.file.linkLoop");
    }

    /** Tells whether this is a pipe, a device or an open stream, rather than a plain file. */
    boolean isStream() {
        return isOpenStream() || (Files.exists(path) && !Files.isRegularFile(path));
    }

    private boolean isOpenStream() {
        return OPEN_STREAM.matcher(path.normalize().toString()).matches();
    }

    /** Writes to a stream. Standard output and error are not opened anew, so that what is printed later follows. */
    void append(byte[] bytes) throws IOException {
        if (isOpenStream() && (path.endsWith("1") || path.endsWith("2"))) {
            new FileOutputStream(path.endsWith("1") ? FileDescriptor.out : FileDescriptor.err).write(bytes);
        } else {
            Files.write(path, bytes, StandardOpenOption.APPEND);
        }
    }

    /** Creates an empty file, with this file's permissions if it exists and the file system has them. */
    void createWithSamePermissions(Path draft) throws IOException {
        Files.createFile(draft);
        if (Files.exists(path) && Files.getFileAttributeView(path, PosixFileAttributeView.class) != null) {
            Set<PosixFilePermission> permissions = Files.getPosixFilePermissions(path);
            // A memory stick gives all its files the same permissions, and refuses to set any.
            if (!permissions.equals(Files.getPosixFilePermissions(draft))) {
                Files.setPosixFilePermissions(draft, permissions);
            }
        }
    }
}
