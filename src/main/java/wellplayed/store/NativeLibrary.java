package wellplayed.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.sqlite.util.LibraryLoaderUtil;

/**
 * The native libraries in the jar, which must become files before they can be loaded. By default each would go to the
 * temporary folder, where some systems let nothing run, and where a killed program leaves its copy behind. So each is
 * unpacked once into the cache folder, and a system property tells its Java side where to find it.
 */
public enum NativeLibrary {
    SQLITE("org.sqlite.lib.path"),
    FLATLAF("flatlaf.nativeLibraryPath"),
    LWJGL("org.lwjgl.libname"),
    SDL("org.lwjgl.sdl.libname");

    private static final Set<NativeLibrary> FAILED = ConcurrentHashMap.newKeySet();

    private final String property;

    NativeLibrary(String property) {
        this.property = property;
    }

    /**
     * Unpacks the library, unless that has been done or the user has chosen a place for it. Call it before the library's
     * first use.
     *
     * @return false if the cache folder cannot be used, in which case the library turns to the temporary folder
     */
    public synchronized boolean unpack() {
        if (isPlaced()) {
            return true;
        }
        if (FAILED.contains(this)) {
            return false;
        }
        try {
            String resource = resource(System.getProperty("os.name"), System.getProperty("os.arch"));
            Path file = unpack(resource, CacheFolder.locate());
            System.setProperty(property, String.valueOf(this == LWJGL || this == SDL ? file : file.getParent()));
            return true;
        } catch (IOException | InvalidPathException e) {
            FAILED.add(this);
            return false;
        }
    }

    /** Unpacks what the window loads as it opens. Call it before any use of FlatLaf. */
    public static void unpackForWindow() {
        for (NativeLibrary library : neededByWindow(System.getProperty("os.name"))) {
            library.unpack();
        }
    }

    /** On Linux, FlatLaf loads its library only for its own title bars and file dialogs, and we use neither. */
    static List<NativeLibrary> neededByWindow(String osName) {
        return osName.equals("Linux") ? List.of() : List.of(FLATLAF);
    }

    /** Tells whether a file in the temporary folder may be run. */
    public static boolean canRunFromTemporaryFolder() {
        try {
            Path probe = Files.createTempFile(Path.of(System.getProperty("java.io.tmpdir")), "wellplayed", "");
            boolean runs = canRun(probe);
            Files.delete(probe);
            return runs;
        } catch (IOException | InvalidPathException e) {
            return false;
        }
    }

    /** Tells whether any of the system properties is set that say where this library is, or where it is to go. */
    private boolean isPlaced() {
        List<String> others = switch (this) {
            case SQLITE -> List.of("org.sqlite.lib.name", "org.sqlite.tmpdir");
            case FLATLAF -> List.of();
            case LWJGL, SDL ->
                List.of(
                        "org.lwjgl.librarypath",
                        "org.lwjgl.system.SharedLibraryExtractPath",
                        "org.lwjgl.system.SharedLibraryExtractDirectory");
        };
        for (String other : others) {
            if (System.getProperty(other) != null) {
                return true;
            }
        }
        return System.getProperty(property) != null;
    }

    /** Returns the library's place in the jar. SQLite's driver finds its own, as it also tells glibc from musl. */
    String resource(String osName, String osArch) throws IOException {
        Platform platform = Platform.of(osName, osArch);
        return switch (this) {
            case SQLITE -> LibraryLoaderUtil.getNativeLibResourcePath() + "/" + LibraryLoaderUtil.getNativeLibName();
            case FLATLAF ->
                "/com/formdev/flatlaf/natives/"
                        + platform.fileName("flatlaf-" + platform.system + (platform.arm ? "-arm64" : "-x86_64"));
            case LWJGL -> platform.lwjglFolder() + platform.fileName("lwjgl");
            case SDL -> platform.lwjglFolder() + "sdl/" + platform.fileName("SDL3");
        };
    }

    /** Returns a sound copy of a resource. Its folder is named by its checksum, so that versions never clash. */
    static Path unpack(String resource, Path cache) throws IOException {
        if (!cache.isAbsolute()) { // Java calls the home folder "?" when the account has none.
            throw new NoSuchFileException(cache.toString());
        }
        long checksum = checksum(open(resource));
        Path folder = cache.resolve("natives").resolve(Long.toHexString(checksum));
        Path file = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
        if (!isSound(file, checksum)) {
            Files.createDirectories(folder);
            // Programs that start together take turns. All use one draft, so that killed ones leave no more than that.
            try (FileChannel turn = FileChannel.open(
                            folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                    InputStream bytes = open(resource)) {
                turn.lock();
                if (!isSound(file, checksum)) {
                    Path draft = folder.resolve("draft");
                    Files.copy(bytes, draft, StandardCopyOption.REPLACE_EXISTING);
                    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
                }
            }
        }
        if (!canRun(file)) {
            throw new AccessDeniedException(file.toString());
        }
        return file;
    }

    private static InputStream open(String resource) throws IOException {
        InputStream bytes = NativeLibrary.class.getResourceAsStream(resource);
        if (bytes == null) {
            throw new NoSuchFileException(resource);
        }
        return bytes;
    }

    private static boolean isSound(Path file, long checksum) throws IOException {
        return Files.isRegularFile(file) && checksum(Files.newInputStream(file)) == checksum;
    }

    private static long checksum(InputStream bytes) throws IOException {
        try (CheckedInputStream counted = new CheckedInputStream(bytes, new CRC32())) {
            counted.transferTo(OutputStream.nullOutputStream());
            return counted.getChecksum().getValue();
        }
    }

    /** On a file system that is mounted {@code noexec}, a file is not executable even once its mode says so. */
    private static boolean canRun(Path file) {
        return Files.isExecutable(file) || (file.toFile().setExecutable(true) && Files.isExecutable(file));
    }

    /** A platform for which the jar has native libraries, and the way in which its files are named. */
    private record Platform(String system, boolean arm, String prefix, String suffix) {
        static Platform of(String osName, String osArch) throws IOException {
            boolean arm = osArch.equals("aarch64");
            if (arm || osArch.equals("amd64") || osArch.equals("x86_64")) {
                if (osName.startsWith("Windows")) {
                    return new Platform("windows", arm, "", ".dll");
                } else if (osName.startsWith("Mac")) {
                    return new Platform("macos", arm, "lib", ".dylib");
                } else if (osName.equals("Linux")) {
                    return new Platform("linux", arm, "lib", ".so");
                }
            }
            throw new NoSuchFileException(osName + "/" + osArch);
        }

        String fileName(String library) {
            return prefix + library + suffix;
        }

        String lwjglFolder() {
            return "/" + system + (arm ? "/arm64" : "/x64") + "/org/lwjgl/";
        }
    }
}
