package wellplayed.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;

/** One run of the command line, inside the test's process. */
record Cli(int code, String out, String err) {
    static Cli run(Path home, String... args) {
        return withInput(home, "", args);
    }

    static Cli withInput(Path home, String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = Main.run(
                new Terminal(new StringReader(input), new PrintWriter(out), new PrintWriter(err), home, false), args);
        return new Cli(code, out.toString().replace(System.lineSeparator(), "\n"), err.toString());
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
