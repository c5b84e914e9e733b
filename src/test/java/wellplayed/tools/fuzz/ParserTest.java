package wellplayed.tools.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import wellplayed.tetris.format.MoveScript;

class ParserTest {
    @ParameterizedTest
    @EnumSource(Parser.class)
    void theFuzzerStartsFromSomethingThatIsRead(Parser parser) {
        assertThat(parser.samples()).anyMatch(parser::accepts);
    }

    /** Each of these is small, and would take many seconds or all the memory. */
    @Test
    void whatWouldTakeTooLongIsRefusedAtOnce() {
        assertThatThrownBy(() -> MoveScript.parse("ccw*8888888")).hasMessageContaining("too long");
        for (String moves : List.of("M*30001", "C*2000001", "t*16000001")) {
            assertThatThrownBy(() -> Parser.WPGAME.read(moves)).hasMessageContaining("too long");
        }
        assertThatThrownBy(() ->
                        Parser.WPGAME.read("{\"format\":\"wellplayed-game\",\"a\":[" + "0,".repeat(1_000_000) + "0]}"))
                .hasMessageContaining("JSON values");
    }
}
