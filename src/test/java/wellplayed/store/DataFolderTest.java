package wellplayed.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DataFolderTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "Linux,/h/.local/share/wellplayed",
        "Mac OS X,/h/Library/Application Support/WellPlayed",
        "Windows 11,/h/AppData/Roaming/WellPlayed"
    })
    void theDataFolderIsThePlatformsOwn(String system, Path expected) {
        assertThat(DataFolder.locate(Map.of(), system, "/h")).isEqualTo(expected.toAbsolutePath());
        assertThat(DataFolder.locate(Map.of("WELLPLAYED_HOME", home.toString()), system, "/h"))
                .isEqualTo(home);
    }
}
