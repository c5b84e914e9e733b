package wellplayed.tools.dist;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Spoils a copy of the built jar in each way that the build must refuse. */
class JarCheckIT {
    private static final Path JAR = Path.of("target", "wellplayed.jar");

    private final List<Path> libraries = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeEach
    void listTheLibraries() throws IOException {
        libraries.addAll(JarCheck.libraries(Path.of("target", "libraries.classpath")));
    }

    @Test
    void theBuiltJarPasses() throws IOException {
        assertThat(JarCheck.faultsOf(JAR, libraries)).isEmpty();
    }

    @Test
    void aNewLibraryNeedsAnEntry() throws IOException, URISyntaxException {
        libraries.add(Path.of(Assertions.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI()));
        assertThat(JarCheck.faultsOf(JAR, libraries))
                .contains("NOTICES.txt has no entry for the library assertj-core.");
    }

    @Test
    void aLibraryThatHasGoneLosesItsEntry() throws IOException {
        libraries.removeIf(library -> library.toString().contains("picocli"));
        assertThat(JarCheck.faultsOf(JAR, libraries))
                .containsExactly("NOTICES.txt names picocli, which is not built in.");
    }

    @Test
    void aTextMayBeNeitherMissingNorAStub() throws IOException {
        assertThat(faultsAfter(jar -> {
                    Files.delete(jar.getPath(JarCheck.TEXTS, "hidapi.txt"));
                    Files.writeString(jar.getPath(JarCheck.TEXTS, "lwjgl.txt"), "See the web site.");
                    Files.writeString(jar.getPath(JarCheck.TEXTS, "commons-numbers-notice.txt"), "Apache");
                    Files.delete(jar.getPath("META-INF/LICENSE"));
                }))
                .containsExactlyInAnyOrder(
                        "The jar lacks wellplayed/licences/hidapi.txt, a text of SDL.",
                        "No text of LWJGL holds the licence BSD-3-Clause.",
                        "No text of commons-numbers-core is a copy of its META-INF/NOTICE.",
                        "No text of commons-numbers-fraction is a copy of its META-INF/NOTICE.",
                        "The jar's wellplayed/licences/wellplayed.txt must be a copy of LICENSE.");
    }

    @Test
    void anEntryNamesAPermissiveLicenceAndAllItsTexts() throws IOException {
        assertThat(faultsAfter(jar -> {
                    Path notices = jar.getPath(JarCheck.NOTICES);
                    String text = Files.readString(notices);
                    Files.writeString(
                            notices, text.replace("Zlib,", "LGPL-2.1,").replace(", libffi.txt", ""));
                }))
                .containsExactly(
                        "SDL is under LGPL-2.1, which JarCheck does not list as permissive.",
                        "No entry of NOTICES.txt names the text libffi.txt.");
    }

    @Test
    void theJarHasExactlyTheSupportedNativesAndStaysSmall() throws IOException {
        byte[] noise = new byte[(int) (JarCheck.SIZE_LIMIT - Files.size(JAR)) + 100_000];
        new Random(1).nextBytes(noise);
        assertThat(faultsAfter(jar -> {
                    Files.write(jar.getPath("flatlaf-windows-x86.dll"), noise);
                    Files.delete(jar.getPath("macos/arm64/org/lwjgl/liblwjgl.dylib"));
                }))
                .hasSize(3)
                .contains(
                        "flatlaf-windows-x86.dll is for a platform that is not supported.",
                        "The jar has 3 native libraries for mac-arm64, and not 4.")
                .anyMatch(fault -> fault.endsWith("must have under 20000000."));
    }

    private List<String> faultsAfter(Change change) throws IOException {
        Path copy = Files.copy(JAR, folder.resolve("spoilt.jar"));
        try (FileSystem jar = FileSystems.newFileSystem(copy)) {
            change.apply(jar);
        }
        return JarCheck.faultsOf(copy, libraries);
    }

    private interface Change {
        void apply(FileSystem jar) throws IOException;
    }
}
