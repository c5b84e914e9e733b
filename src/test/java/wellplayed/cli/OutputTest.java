package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Instant;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wellplayed.json.Json;
import wellplayed.testing.Games;
import wellplayed.tetris.format.SaveFile;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.records.Attempt;
import wellplayed.tetris.records.GameArchive;

/** What reaches standard output and standard error, and what happens when nothing can. */
class OutputTest {
    private static final String ESC = "\u001b";

    @TempDir
    Path home;

    private static Writer diskWithRoomFor(int bytes) {
        OutputStream disk = new OutputStream() {
            private int room = bytes;

            @Override
            public void write(int value) throws IOException {
                if (--room < 0) {
                    throw new IOException("No space left on device");
                }
            }
        };
        return new OutputStreamWriter(disk, UTF_8);
    }

    private void assertFailsToWrite(Reader in, int room, String... args) {
        StringWriter err = new StringWriter();
        int code = Main.run(Cli.terminal(home, in, diskWithRoomFor(room), err), args);
        new Cli(code, "", err.toString()).assertRefused(1, "cannot write to standard output: No space left on device");
    }

    private Path save() throws IOException {
        Path save = home.resolve("game.wpgame");
        SaveFile.write(save, SavedGame.of(Games.classic("-", "O", "drop")));
        return save;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--help",
                "--version",
                "--notices",
                "completion",
                "scores --csv",
                "faceup",
                "faceup --coach",
                "faceup solve --cards 2",
                "tetris run --help",
                "tetris run --moves drop",
                "tetris verify SAVE",
                "tetris review SAVE --json",
                "tetris fumen encode SAVE",
                "tetris fumen decode v115@vhAAgH",
                "tetris perft --queue I",
                "tetris pc --queue I",
                "tetris bot --bricks 1",
                "tetris bot --survival --bricks 1",
                "tetris tbp"
            })
    void aFailedWriteIsAFailure(String call) throws IOException {
        String[] args = call.split(" ");
        for (int i = 0; i < args.length; i++) {
            args[i] = args[i].replace("SAVE", save().toString());
        }
        assertFailsToWrite(new StringReader(""), 0, args);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"faceup | x", "tetris tbp | {\"type\":\"rules\"}"})
    void aCommandStopsReadingOnceItCannotAnswer(String call, String line) throws IOException {
        Reader in = new StringReader((line + "\n").repeat(100_000));
        assertFailsToWrite(in, 1000, call.split(" "));
        assertThat(in.read()).as("the input that is left").isNotEqualTo(-1);
    }

    @Test
    void aRealClosedPipeEndsTheProgram() throws Exception {
        Process game = Child.of(home, "faceup").start();
        assertThat(game.getInputStream().read()).isNotEqualTo(-1);
        game.getInputStream().close();
        try {
            game.getOutputStream().write("x\n".getBytes(UTF_8));
            game.getOutputStream().flush();
        } catch (IOException endedAlready) {
            // The pipe closed while the game was still printing its first hand.
        }
        Child.finish(game).assertRefused(1, "cannot write to standard output");
    }

    @Test
    void controlCharactersInMessagesAreShownAsText() throws IOException {
        Path save = save();
        Files.writeString(save, Files.readString(save).replace("\"rules\": \"classic", "\"rules\": \"\\u001b[2J"));
        Cli.run(home, "tetris", "verify", save.toString()).assertRefused(1, "\\u001b[2J");
        Cli.run(home, "tetris", "pc", "--queue", "I", "--well", ESC).assertRefused(2, "'\\u001b'");
        Cli.run(home, "tetris", "run", "--moves", "drop", "--\u009b\r\u0007")
                .assertRefused(2, "--\\u009b\\u000d\\u0007");
    }

    @Test
    void controlCharactersInResultsAreShownAsText() throws Exception {
        assertThat(Cli.withInput(home, ESC + "c\n", "faceup", "--hand", "QH").out())
                .contains("\\u001bc is not a valid card");

        String name = "A" + ESC + "[2J\u009b";
        new GameArchive(home, notice -> {})
                .record(new Attempt(Games.finished(1, 1), "id", true).snapshot(), "x", Instant.EPOCH);
        try (Connection database = DriverManager.getConnection("jdbc:sqlite:" + home.resolve("wellplayed.db"))) {
            database.createStatement().execute("UPDATE games SET name = '" + name + "'");
        }
        for (String call : new String[] {"scores", "scores --csv", "scores --json"}) {
            assertThat(Cli.run(home, call.split(" ")).out()).contains("A\\u001b[2J\\u009b");
        }
    }

    @Test
    void whatAConsoleCannotShowIsEscapedAndJsonKeepsItsValue() {
        Charset console = Charset.forName("cp850");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String name = "Zoë 李 😀 \\\u007f";
        Printer.forResults(new OutputStreamWriter(bytes, console), console).println(Json.compact(name));
        assertThat(bytes.toString(console)).startsWith("\"Zoë \\u674e ");
        assertThat(JsonParser.parseString(bytes.toString(console)).getAsString())
                .isEqualTo(name);
    }

    @Test
    void windowsLineEndsAndOurOwnControlCharactersStay() {
        StringWriter text = new StringWriter();
        Printer printer = Printer.forMessages(text, UTF_8);
        printer.print("a\tb\r\n");
        printer.verbatim().print("\r");
        assertThat(text).hasToString("a\tb\r\n\r");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Java 17, a console       | sun.stdout.encoding=cp850 sun.stderr.encoding=cp850 native.encoding=Cp1252 | true  | IBM850 | IBM850
            Java 17, > file          | sun.stderr.encoding=cp437 native.encoding=Cp1252                           | false | UTF-8  | IBM437
            Java 17, chcp 65001      | sun.stdout.encoding=cp65001 sun.stderr.encoding=UTF-8                      | true  | UTF-8  | UTF-8
            Java 25, a console       | stdout.encoding=cp850 stderr.encoding=cp850 native.encoding=Cp1252         | true  | IBM850 | IBM850
            Java 25, > file          | stdout.encoding=Cp1252 stderr.encoding=cp850 native.encoding=Cp1252        | false | UTF-8  | IBM850
            Java 25, 2> file         | stdout.encoding=cp850 stderr.encoding=Cp1252 native.encoding=Cp1252        | true  | IBM850 | UTF-8
            Java 25, in Japan        | stdout.encoding=ms932 stderr.encoding=ms932 native.encoding=MS932          | true  | windows-31j | windows-31j
            Linux without a locale   | sun.stdout.encoding=ANSI_X3.4-1968 native.encoding=ANSI_X3.4-1968          | true  | UTF-8  | UTF-8
            Linux in Latin-1         | stdout.encoding=ISO-8859-1 stderr.encoding=ISO-8859-1 native.encoding=ISO-8859-1 | true | ISO-8859-1 | ISO-8859-1
            Linux in Latin-1, piped  | stdout.encoding=ISO-8859-1 stderr.encoding=ISO-8859-1 native.encoding=ISO-8859-1 | false | UTF-8 | UTF-8
            """)
    void aTerminalGetsItsOwnCharsetAndAPipeGetsUtf8(
            String situation, String properties, boolean interactive, Charset results, Charset messages)
            throws IOException {
        Properties system = new Properties();
        system.load(new StringReader(properties.replace(' ', '\n')));
        assertThat(StreamCharset.of("stdout", system, interactive))
                .as(situation)
                .isEqualTo(results);
        assertThat(StreamCharset.of("stderr", system, interactive))
                .as(situation)
                .isEqualTo(messages);
    }

    @Test
    void aDataFolderThatTheLocaleCannotNameIsOneMessage() {
        StringWriter err = new StringWriter();
        Terminal streams = Cli.terminal(home, new StringReader(""), new StringWriter(), err);
        Terminal terminal = new Terminal(
                streams.in(),
                streams.out(),
                streams.err(),
                () -> {
                    throw new InvalidPathException("/home/ren?", "unmappable characters");
                },
                false);
        assertThat(Main.run(terminal, "--version")).isZero();
        new Cli(Main.run(terminal, "scores"), "", err.toString()).assertRefused(1, "'/home/ren?' is not a valid path");
    }
}
