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
    void aFileThatBreaksWhileTheWindowIsOpenIsKeptAndGetsTheChangeOnceItIsMended() throws IOException {
        Path file = Files.writeString(home.resolve("settings.json"), "{\"speed\": 3}");
        Settings settings = open();
        Files.writeString(file, "{\n\"speed\": 4,}");
        settings.set(SOUND, false);
        assertThat(file).hasContent("{\n\"speed\": 4,}");
        assertThat(notices).singleElement().asString().contains("line 2", "left as it is");
        assertThat(List.of(settings.get(SPEED), settings.get(SOUND))).containsExactly(3, false);

        Files.writeString(file, "{\"speed\": 4}");
        settings.flush();
        assertThat(List.of(open().get(SPEED), open().get(SOUND))).containsExactly(4, false);
    }

    @Test
    void aFileThatIsNotUtf8IsNamedAndNotRewritten() throws IOException {
        byte[] bytes = "{\"name\": \"Zoé\"}".getBytes("windows-1252");
        Path file = Files.write(home.resolve("settings.json"), bytes);
        open().set(SPEED, 4);
        assertThat(notices).hasSize(2).allMatch(notice -> notice.contains("not UTF-8"));
        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void aKeyIsReadInAnyCaseAndAnUnknownOneIsNamed() throws IOException {
        Path file = Files.writeString(home.resolve("settings.json"), "{\"Speed\": 3, \"sond\": false}");
        Settings settings = open();
        settings.reportKeysOtherThan(List.of("speed", "sound"));
        assertThat(settings.get(SPEED)).isEqualTo(3);
        assertThat(notices).singleElement().asString().endsWith("have no effect: sond");
        settings.set(SPEED, 4);
        assertThat(JsonParser.parseString(Files.readString(file))).hasToString("{\"Speed\":4,\"sond\":false}");
    }
}
