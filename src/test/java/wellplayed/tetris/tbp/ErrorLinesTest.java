package wellplayed.tetris.tbp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorLinesTest {
    private static List<String> lastOf(String errors) {
        ErrorLines lines = new ErrorLines(line -> {});
        lines.readFrom(new StringReader(errors));
        return lines.last();
    }

    @Test
    void aLongStackTraceDoesNotPushOutItsCause() {
        assertThat(lastOf("java.lang.StackOverflowError\r\n" + "\tat Bot.search(Bot.java:7)\r\n".repeat(1024)))
                .containsExactly("java.lang.StackOverflowError", "    at Bot.search(Bot.java:7)");
    }

    @Test
    void onlyTheStartOfEachOfTheLastLinesIsKept() {
        assertThat(lastOf("first\n" + ("x".repeat(5000) + "\n\n").repeat(ErrorLines.MOST_LINES)))
                .hasSize(ErrorLines.MOST_LINES)
                .containsOnly("x".repeat(Excerpt.LONGEST) + "…");
    }

    @Test
    void whatCouldSteerATerminalIsWrittenAsItsCode() {
        assertThat(lastOf("$1 é 😀 \u009B2J\u202E\0")).containsExactly("$1 é 😀 \\u009B2J\\u202E\\u0000");
    }
}
