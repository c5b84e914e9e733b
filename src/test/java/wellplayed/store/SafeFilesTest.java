package wellplayed.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SafeFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void textWithAByteOrderMarkIsRead(String charset) throws IOException {
        Path file = Files.write(folder.resolve("a"), "\uFEFFZoé ♥".getBytes(charset));
        assertThat(SafeFiles.readText(file, 1)).isEqualTo("Zoé ♥");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-------", "rw-rw-r--", "rwxr-x---"})
    void aFileKeepsItsPermissions(String permissions) throws IOException {
        Path file = Files.writeString(folder.resolve("a"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(permissions));
        SafeFiles.write(file, "new");
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo(permissions);
    }

    @Test
    void aLinkStaysALinkWhetherOrNotItsFileExists() throws IOException {
        Path inner = Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("sub")).resolve("inner"), Path.of("../target"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("sub/inner"));
        for (String text : List.of("first", "second")) {
            SafeFiles.write(link, text);
            assertThat(folder.resolve("target")).hasContent(text);
            assertThat(List.of(link, inner)).allMatch(Files::isSymbolicLink);
        }
    }

    @Test
    void aLinkToItselfIsRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("link"));
        assertThatThrownBy(() -> SafeFiles.write(link, "text")).hasMessageContaining("circle");
    }

    @ParameterizedTest
    @CsvSource({"/dev/fd/1,true", "/proc/77/fd/5,true", "/dev/null,true", "/home/a/fd/1,false", "/dev/shm/a,false"})
    void theStreamsOfLinuxAndMacOsAreNotTakenForFiles(Path path, boolean stream) {
        assertThat(new WriteTarget(path).isStream()).isEqualTo(stream);
    }

    @Test
    void aFileThatIsHeldForAMomentIsTriedAgainButNotForEver() throws IOException {
        AtomicInteger tries = new AtomicInteger();
        SafeFiles.retrying(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("held by a virus scanner");
            }
        });
        assertThat(tries).hasValue(3);
        assertThatThrownBy(() -> SafeFiles.retrying(() -> {
                    throw new AccessDeniedException("held for good");
                }))
                .hasMessage("held for good");
    }
}
