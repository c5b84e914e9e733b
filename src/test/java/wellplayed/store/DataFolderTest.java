package wellplayed.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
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

    @ParameterizedTest
    @CsvSource({
        "Linux,HOME,/other,/other/.local/share/wellplayed",
        "Mac OS X,HOME,/other,/other/Library/Application Support/WellPlayed",
        "Windows 11,HOME,/other,/h/AppData/Roaming/WellPlayed",
        "Windows 11,APPDATA,/roaming,/roaming/WellPlayed",
        "Linux,XDG_DATA_HOME,/data,/data/wellplayed",
        "Linux,XDG_DATA_HOME,data,/h/.local/share/wellplayed",
        "Linux,HOME,other,/h/.local/share/wellplayed"
    })
    void aVariableMovesItUnlessItsPathIsRelative(String system, String variable, String value, Path expected) {
        assertThat(DataFolder.locate(Map.of(variable, value), system, "/h")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "file://server/share/a%20b/wellplayed.db,file:////server/share/a%20b/wellplayed.db",
        "file:///C:/Users/Zoé/wellplayed.db,file:///C:/Users/Zo%C3%A9/wellplayed.db",
        "file:///home/a/wellplayed.db,file:///home/a/wellplayed.db"
    })
    void sqliteIsGivenAWindowsShareInTheFormThatItTakes(URI file, String address) {
        assertThat(Sql.address(file)).isEqualTo(address);
    }
}
