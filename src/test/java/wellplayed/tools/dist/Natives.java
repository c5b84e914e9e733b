package wellplayed.tools.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.sqlite.util.LibraryLoaderUtil;

/** Tells from its path in a jar which platform a native library is for. */
final class Natives {
    private static final Pattern PLATFORM =
            Pattern.compile("\\b(linux-musl|linux|windows|mac)(?:os)?[/-](x64|x86_64|arm64|aarch64)\\b");

    private Natives() {}

    static boolean isNative(String entry) {
        return entry.matches(".*\\.(so|dll|dylib|jnilib)");
    }

    /** Returns a name such as "mac-arm64", or "other" for a platform that is not supported. */
    static String platformOf(String entry) {
        Matcher found = PLATFORM.matcher(entry.toLowerCase(Locale.ROOT));
        if (!found.find()) {
            return "other";
        }
        return found.group(1) + (found.group(2).startsWith("x") ? "-x64" : "-arm64");
    }

    /** Returns the platform that this program runs on. */
    static String ownPlatform() {
        return platformOf(LibraryLoaderUtil.getNativeLibResourcePath());
    }

    /** Copies a jar without the native libraries of other platforms. */
    static void copyFor(String platform, Path jar, Path copy) throws IOException {
        try (ZipFile from = new ZipFile(jar.toFile());
                ZipOutputStream to = new ZipOutputStream(Files.newOutputStream(copy))) {
            for (ZipEntry entry : Collections.list(from.entries())) {
                String name = entry.getName();
                if (!isNative(name) || platformOf(name).equals(platform)) {
                    to.putNextEntry(new ZipEntry(name));
                    from.getInputStream(entry).transferTo(to);
                }
            }
        }
    }
}
