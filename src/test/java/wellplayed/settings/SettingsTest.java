package wellplayed.settings;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    private static final Setting<Integer> SPEED = Setting.whole("speed", 5, 1, 9);
    private static final Setting<Boolean> SOUND = Setting.flag("sound", true);

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    private Settings open() {
        return new Settings(
                home, notices::add, chore -> org.junit.jupiter.api.Assertions.assertDoesNotThrow(chore::run));
    }

    @Test
    void aWrongValueIsNamedAndAllOthersAreKept() throws IOException {
        Path file =
                Files.writeString(home.resolve("settings.json"), "{\"speed\": 99, \"sound\": false, \"later\": [1]}");
        Settings settings = open();
        assertThat(List.of(settings.get(SPEED), settings.get(SPEED), settings.get(SOUND)))
                .containsExactly(5, 5, false);
        assertThat(notices).singleElement().asString().contains("\"speed\" must be from 1 to 9");
        settings.set(SOUND, true);
        assertThat(JsonParser.parseString(Files.readString(file)))
                .hasToString("{\"speed\":99,\"sound\":true,\"later\":[1]}");
    }

    @Test
    void twoWindowsKeepEachOthersChanges() {
        Settings first = open();
        open().set(SPEED, 7);
        first.set(SOUND, false);
        assertThat(List.of(open().get(SPEED), open().get(SOUND))).containsExactly(7, false);
    }

    @Test
    void aBrokenFileIsSetAsideBeforeItIsReplaced() throws IOException {
        Files.writeString(home.resolve("settings.json"), "{\n\"speed\" 3}");
        open().set(SPEED, 4);
        assertThat(notices).singleElement().asString().contains("line 2");
        assertThat(home).isDirectoryContaining("glob:**settings.json.damaged-*");
    }
}
