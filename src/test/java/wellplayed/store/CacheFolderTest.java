package wellplayed.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "A path without a drive is not absolute there")
class CacheFolderTest {
    @ParameterizedTest
    @CsvSource({
        "Linux,      OTHER,           /x,    /h/.cache/wellplayed",
        "Linux,      HOME,            /x,    /x/.cache/wellplayed",
        "Linux,      HOME,            '',    /h/.cache/wellplayed",
        "Linux,      XDG_CACHE_HOME,  /x,    /x/wellplayed",
        "Linux,      XDG_CACHE_HOME,  cache, /h/.cache/wellplayed",
        "Linux,      WELLPLAYED_HOME, /x,    /x/cache",
        "Linux,      WELLPLAYED_HOME, ' ',   /h/.cache/wellplayed",
        "Mac OS X,   XDG_CACHE_HOME,  /x,    /h/Library/Caches/WellPlayed",
        "Mac OS X,   HOME,            /x,    /x/Library/Caches/WellPlayed",
        "Mac OS X,   WELLPLAYED_HOME, /x,    /x/cache",
        "Windows 11, HOME,            /x,    /h/AppData/Local/WellPlayed/Cache",
        "Windows 11, LOCALAPPDATA,    /x,    /x/WellPlayed/Cache",
        "Windows 11, WELLPLAYED_HOME, /x,    /x/cache"
    })
    void theCacheFolderIsThePlatformsOwn(String system, String variable, String value, Path expected) {
        assertThat(CacheFolder.locate(Map.of(variable, value), system, "/h")).isEqualTo(expected);
    }
}
