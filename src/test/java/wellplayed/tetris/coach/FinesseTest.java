package wellplayed.tetris.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class FinesseTest {
    @Test
    void aLongRunOfOneKeyIsCounted() {
        assertThat(Finesse.join(List.of("Left", "Left", "Soft drop", "Soft drop", "Soft drop", "Left")))
                .isEqualTo("Left, Left, Soft drop 3 times, Left");
    }
}
