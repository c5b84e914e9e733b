package wellplayed.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;

/** One run of the command line, inside the test's process. */
record Cli(int code, String out, String err) {
    static Cli run(Path home, String... args) {
        return withInput(home, "", args);
    }

    static Cli withInput(Path home, String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(terminal(home, new StringReader(input), out, err), args);
        return new Cli(code, out.toString().replace(System.lineSeparator(), "\n"), err.toString());
    }

    static Terminal terminal(Path home, Reader in, Writer out, Writer err) {
        return new Terminal(in, Printer.forResults(out, UTF_8), Printer.forMessages(err, UTF_8), () -> home, false);
    }

    JsonElement json() {
        assertThat(code).as(err).isZero();
        return JsonParser.parseString(out);
    }

    JsonObject object() {
        return json().getAsJsonObject();
    }

    /** Checks for one message that names the cause, and nothing else. */
    void assertRefused(int expectedCode, String cause) {
        assertThat(err).contains(cause).hasLineCount(1).doesNotContain("Exception");
        assertThat(code).isEqualTo(expectedCode);
        assertThat(out).isEmpty();
    }
}
