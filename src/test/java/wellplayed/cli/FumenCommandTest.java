package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.testing.Cases;

class FumenCommandTest {
    @TempDir
    Path home;

    private Cli encode(String text) throws IOException {
        Path file = Files.writeString(home.resolve("pages.json"), text);
        return Cli.run(home, "tetris", "fumen", "encode", file.toString(), "--json");
    }

    private String fumenOf(String text) throws IOException {
        return encode(text).object().get("fumen").getAsString();
    }

    private JsonElement pagesOf(String fumen) {
        return Cli.run(home, "tetris", "fumen", "decode", fumen, "--json")
                .object()
                .get("pages");
    }

    @Test
    void theOutsideCasesAreReadAndWrittenBack() throws IOException {
        for (JsonObject known : Cases.jsonLines("fumen.jsonl")) {
            String fumen = known.get("fumen").getAsString();
            assertThat(pagesOf(fumen)).as(fumen).isEqualTo(known.get("pages"));
            assertThat(pagesOf(fumenOf(known.toString()))).as(fumen).isEqualTo(known.get("pages"));
        }
    }

    @Test
    void peopleSeePicturesAndNoControlCharacters() throws IOException {
        String fumen = fumenOf("""
                {"pages":[{"well":["###....###"],"brick":{"type":"i","cells":[[6,0],[5,0],[4,0],[3,0]]}},
                {"well":[],"comment":"All\\nclear\\u001b[2J"}]}""");
        assertThat(Cli.run(home, "tetris", "fumen", "decode", fumen).out()).isEqualTo("""
                        Page 1 of 2
                        |GGGiiiiGGG|
                        +----------+

                        Page 2 of 2: All clear\\u001b[2J
                        |..........|
                        +----------+
                        """);
    }

    @Test
    void aGameStartsFromAFumenAndIsWrittenAsOne() {
        String save = home.resolve("game.wpgame").toString();
        Cli run = Cli.run(
                home,
                "tetris",
                "run",
                "--well",
                "v115@bhC8DeC8JeAgH",
                "--queue",
                "I",
                "--moves",
                "drop",
                "--save",
                save,
                "--json");
        assertThat(run.object().get("lines").getAsInt()).isOne();
        assertThat(Cli.run(home, "tetris", "fumen", "encode", save).out()).isEqualTo("v115@bhC8DeC8JeRQJ\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fumen decode", "run --moves drop --well", "perft --queue I --well", "pc --queue I --well"})
    void everyCommandThatReadsAFumenPassesOnItsWarning(String command) {
        Cli run = Cli.run(home, ("tetris " + command + " v115@bhD8BeD8KeAgH --json").split(" "));
        assertThat(run.object().keySet()).isNotEmpty();
        assertThat(run.err()).hasLineCount(1).contains("more than 240 cells on page 1");
    }

    @Test
    void aBoardFromAFumenSaysThatLaterPagesAreLeftOut() {
        Cli run = Cli.run(home, "tetris", "perft", "--queue", "O", "--well", "v115@vhERQJUGJKJJvMJTNJ", "--json");
        assertThat(run.object().get("nodes").getAsInt()).isEqualTo(9);
        assertThat(run.err()).contains("has 5 pages, and only the first");
    }

    @Test
    void pagesAreReadAsWindowsSavesThem() throws IOException {
        Path file = Files.writeString(
                home.resolve("pages.txt"),
                "{\"pages\": [\r\n{\"well\": [\"xxx____###\"]}]}\r\n",
                StandardCharsets.UTF_16);
        assertThat(Cli.run(home, "tetris", "fumen", "encode", file.toString()).out())
                .isEqualTo("v115@bhC8DeC8JeAgH\n");
    }

    @Test
    void aFileInWindows1252IsRefused() throws IOException {
        String text = "{\"pages\":[{\"well\":[],\"comment\":\"René\"}]}";
        Path file = Files.write(home.resolve("pages.txt"), text.getBytes("windows-1252"));
        Cli.run(home, "tetris", "fumen", "encode", file.toString()).assertRefused(1, "not UTF-8");
    }

    @Test
    void keysAreReadInAnyLetterCase() throws IOException {
        String typed = """
                {"Pages":[{"WELL":["###....###"],"Brick":{"Type":"I","Cells":[[3,0],[4,0],[5,0],[6,0]]},"Comment":"go"}]}""";
        assertThat(encode(typed).err()).isEmpty();
        assertThat(pagesOf(fumenOf(typed)).toString()).contains("\"comment\":\"go\"", "\"type\":\"I\"", "GGG....GGG");
    }

    @Test
    void anUnknownKeyIsNamedOnce() throws IOException {
        Cli run = encode("{\"pages\":[{\"well\":[],\"coment\":\"a\"},{\"well\":[],\"coment\":\"b\"}]}");
        assertThat(run.code()).isZero();
        assertThat(run.err()).hasLineCount(1).contains("\"coment\" is ignored", "well, brick, comment");
    }

    @Test
    void aBadArgumentIsAWrongCall() {
        Cli.run(home, "tetris", "fumen").assertRefused(2, "decode FUMEN, or encode FILE");
        Cli.run(home, "tetris", "fumen", "decode", "v115@vhERQJU").assertRefused(2, "cut off on page 2");
        Cli.run(home, "tetris", "run", "--well", "v115@v*", "--moves", "drop").assertRefused(2, "'*' at character 7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    '' | it is empty
                    hello | neither a Well Played save nor JSON with "pages"
                    {"pages":[{"well" | it is cut short
                    {"pages":[]} | at least one page
                    {"pages":[{"well":[]},7]} | Page 2: it must be an object
                    {"pages":[{"well":[],"Well":[]}]} | Page 1: "well" is given twice
                    {"pages":[{}]} | Page 1: "well" must be a list
                    {"pages":[{"well":["#........./#........."]}]} | one string for each row
                    {"pages":[{"well":["##"]}]} | Page 1: Row 1 of the board has 2 cells
                    {"pages":[{"well":[],"brick":{"type":"Q"}}]} | "type" must be one of
                    {"pages":[{"well":[],"brick":{"type":"T","cells":[[1]]}}]} | [x, y] pairs
                    {"pages":[{"well":[],"brick":{"type":"T","cells":[[1,0.5]]}}]} | "y" must be a whole number
                    {"pages":[{"well":[],"brick":{"type":"T","cells":[[0,0],[0,1],[1,0],[1,1]]}}]} | on page 1 does not have the T shape
                    """)
    void aBadFileIsAFailure(String text, String cause) throws IOException {
        encode(text).assertRefused(1, cause);
    }

    @Test
    void theUsualSlipsInJsonAreNamed() throws IOException {
        encode("{\"pages\": [\r\n  {\"well\": []},\r\n]}")
                .assertRefused(1, "line 3 column 2: a comma has nothing after it");
        encode("{\"pages\": [{\"well\": []}],\n}").assertRefused(1, "line 2 column 2: a comma has nothing after it");
        encode("{\n  // mine\n  \"pages\": []}").assertRefused(1, "line 2 column 4: JSON has no comments");
    }

    @Test
    void aMissingOrHugeFileIsAFailure() throws IOException {
        Cli.run(home, "tetris", "fumen", "encode", home.resolve("none").toString())
                .assertRefused(1, "no such file");
        encode("{\"pages\":[" + "0,".repeat(1_000_000) + "0]}").assertRefused(1, "too large");
        encode("{\"pages\":[{\"well\":[\"" + "#/".repeat(2_000) + "\"]}]}").assertRefused(1, "\"well\" is too large");
    }
}
