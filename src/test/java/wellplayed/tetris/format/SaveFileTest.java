package wellplayed.tetris.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.json.Json;
import wellplayed.testing.Games;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.rules.Mode;
import wellplayed.tetris.rules.Setup;

class SaveFileTest {
    private static final SavedGame GAME =
            SavedGame.of(Games.play(new TetrisGame(Setup.classic(-7)), "left wait*45 cw drop"));
    private static final String TEXT = SaveFile.format(GAME);

    @TempDir
    Path folder;

    private SavedGame read(byte[] bytes) throws IOException {
        return SaveFile.read(Files.write(folder.resolve("game.wpgame"), bytes));
    }

    private void assertRefused(String text, String reason) {
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)).play())
                .as(text)
                .isInstanceOf(IOException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void movesAreWrittenInRuns() {
        assertThat(GAME.moves()).isEqualTo("L t*29 g t*16 C D");
    }

    @Test
    void howAnEditorSavesItChangesNothing() throws IOException {
        for (String text : List.of(TEXT, TEXT.replace("\n", "\r\n"), Json.compact(JsonParser.parseString(TEXT)))) {
            assertThat(read(text.getBytes(UTF_8))).isEqualTo(GAME);
            for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
                assertThat(read(("\uFEFF" + text).getBytes(charset))).isEqualTo(GAME);
            }
        }
    }

    @Test
    void otherEncodingsAreRefused() {
        for (Charset unmarked : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThatThrownBy(() -> read(TEXT.getBytes(unmarked))).hasMessageContaining("not a Well Played save");
        }
        String withNote = TEXT.replaceFirst("\\{", "{\"note\": \"René\",");
        assertThatThrownBy(() -> read(withNote.getBytes("windows-1252"))).hasMessageContaining("not UTF-8");
    }

    @Test
    void namesAreReadInAnyLetterCase() throws IOException {
        SavedGame sprint = SavedGame.of(Games.play(new TetrisGame(Setup.of(Mode.SPRINT, 1)), "drop"));
        String text = SaveFile.format(sprint)
                .replace("modern", "MODERN")
                .replace("sprint", " Sprint")
                .replace("wellplayed-game", "WellPlayed-Game");
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(sprint);
    }

    @Test
    void aMisspelledNameOrKeyIsNamed() {
        assertRefused(
                TEXT.replace("\"rules\": \"classic", "\"rules\": \"clasic"),
                "\"rules\" is 'clasic', which is either misspelled");
        assertRefused(
                TEXT.replace("\"mode\": \"classic", "\"mode\": \"zen"),
                "\"mode\" is 'zen', which is either misspelled");
        assertRefused(TEXT.replace("\"seed\"", "\"Seed\""), "the key \"Seed\" must be written \"seed\"");
        assertRefused(TEXT.replace("\"format\"", "\"FORMAT\""), "the key \"FORMAT\" must be written \"format\"");
    }

    @Test
    void everyBeginningOfASaveIsCutShort() {
        for (int length = 1; length < TEXT.strip().length(); length++) {
            assertRefused(TEXT.substring(0, length), "cut short");
        }
    }

    @Test
    void saysWhichKindOfFileItIsNot() {
        assertRefused(" \n", "it is empty");
        assertRefused("\u0089PNG", "another kind");
        assertRefused("{\"name\": \"x\"}", "another kind");
        assertRefused("[".repeat(100_000), "another kind");
        assertRefused("{\"a\":".repeat(10_000) + "1" + "}".repeat(10_000), "another kind");
        assertRefused("// My best game\n" + TEXT, "JSON has no comments");
        assertRefused(TEXT.replace("\"version\": 1", "\"version\": 3"), "newer version");
        assertRefused(TEXT.replace("\"rulesVersion\": 1", "\"rulesVersion\": 2"), "newer version");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"score\": 0|\"score\": 9",
                "L t|R t",
                "\"-7\"|\"7\"",
                "\"rows\": 20|\"rows\": []",
                "C D|C ?",
                "\"moves\"|moves"
            })
    void noticesTampering(String from, String to) {
        assertRefused(TEXT.replace(from, to), "tampered");
    }

    @Test
    void aFreshChecksumDoesNotHideAFalseResult() {
        assertRefused(
                SaveFile.format(new SavedGame(
                        GAME.setup(), GAME.moves(), new Result(500, 0, 1, 1, 45, false), Optional.empty())),
                "do not give its recorded result");
    }

    @Test
    void refusesWhatIsBeyondTheLimits() throws IOException {
        assertRefused(TEXT.replace("t*29", "t*99999999999999999999"), "too long");
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve("big").toFile(), "rw")) {
            file.setLength(33 << 20);
        }
        assertThatThrownBy(() -> SaveFile.read(folder.resolve("big"))).hasMessageContaining("limit is 32 MB");
    }

    /** One save of each released format and rule set stays here for good. */
    @ParameterizedTest
    @ValueSource(strings = {"classic-v1", "dig-v1", "league-v1", "imported-v1"})
    void storedSavesStillOpen(String name) throws IOException {
        Path stored = Path.of("src/test/resources/stored");
        assertThat(Games.state(SaveFile.read(stored.resolve(name + ".wpgame")).play()))
                .isEqualTo(
                        Files.readString(stored.resolve(name + ".state.json")).strip());
    }
}
