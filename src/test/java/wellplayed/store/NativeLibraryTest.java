package wellplayed.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeLibraryTest {
    private static final String RESOURCE = "/linux/x64/org/lwjgl/liblwjgl.so";

    @TempDir
    Path cache;

    @ParameterizedTest
    @CsvSource({
        "Linux,      amd64,   .*linux.(x64|x86_64).*so",
        "Linux,      aarch64, .*linux.arm64.*so",
        "Windows 11, amd64,   .*windows.(x64|x86_64).*dll",
        "Windows 11, aarch64, .*windows.arm64.*dll",
        "Mac OS X,   x86_64,  .*macos.(x64|x86_64).*dylib",
        "Mac OS X,   aarch64, .*macos.arm64.*dylib"
    })
    void eachPlatformFindsItsOwnFiles(String system, String processor, String pattern) throws IOException {
        for (NativeLibrary library : List.of(NativeLibrary.FLATLAF, NativeLibrary.LWJGL, NativeLibrary.SDL)) {
            String resource = library.resource(system, processor);
            assertThat(resource).matches(pattern);
            assertThat(NativeLibrary.class.getResource(resource)).as(resource).isNotNull();
        }
    }

    @ParameterizedTest
    @CsvSource({"FreeBSD, amd64", "Linux, arm", "Windows 10, x86"})
    void anotherPlatformFindsNone(String system, String processor) {
        assertThatIOException().isThrownBy(() -> NativeLibrary.SDL.resource(system, processor));
    }

    @Test
    void theWindowWaitsForFlatLafOnlyWhereItIsLoaded() {
        assertThat(NativeLibrary.neededByWindow("Linux")).isEmpty();
        assertThat(NativeLibrary.neededByWindow("Windows 11")).containsExactly(NativeLibrary.FLATLAF);
        assertThat(NativeLibrary.neededByWindow("Mac OS X")).containsExactly(NativeLibrary.FLATLAF);
    }

    @Test
    void aCacheInTheCurrentFolderIsRefused() {
        assertThatIOException().isThrownBy(() -> NativeLibrary.unpack(RESOURCE, Path.of("?", ".cache")));
    }

    @Test
    void aSoundCopyIsNotWrittenAgain() throws IOException {
        Path file = NativeLibrary.unpack(RESOURCE, cache);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        assertThat(NativeLibrary.unpack(RESOURCE, cache)).isEqualTo(file);
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();
    }

    @Test
    void aDamagedCopyAndAKilledProgramsDraftAreReplaced() throws IOException {
        Path file = NativeLibrary.unpack(RESOURCE, cache);
        Files.write(file, new byte[(int) Files.size(file)]);
        Files.writeString(file.resolveSibling("draft"), "half");
        try (InputStream original = NativeLibrary.class.getResourceAsStream(RESOURCE)) {
            assertThat(NativeLibrary.unpack(RESOURCE, cache)).hasBinaryContent(original.readAllBytes());
        }
        assertThat(file.getParent().toFile().list()).containsExactlyInAnyOrder("liblwjgl.so", "lock");
    }

    @Test
    void twoLibrariesOfOneNameDoNotClash() throws IOException {
        assertThat(NativeLibrary.unpack("/linux/arm64/org/lwjgl/liblwjgl.so", cache))
                .isNotEqualTo(NativeLibrary.unpack(RESOURCE, cache));
    }
}
