package wellplayed.tetris.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FieldFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "3\nXXXX______\nXXXXXX____",
                "3\r\n\r\nxxxx______\r\nxxxxxx____\r\n\r\n",
                "##########\n# PC\n3 # rows\nXXXX______  # top\n  XXXXXX____",
                "3\n####......\n######...."
            })
    void theWaysOfSavingABoardAgree(String text) {
        FieldFile field = FieldFile.parse(text, warning -> {});
        assertThat(field.height()).contains(3);
        assertThat(field.well()).hasToString("GGGG....../GGGGGG....");
    }

    @Test
    void aFumensCommentGivesTheHeight() {
        String fumen = Fumen.encode(List.of(new FumenPage(List.of("GGGGGG...."), Optional.empty(), "2 -p *p4")));
        FieldFile field = FieldFile.parse("# mine\n" + fumen + "\n", warning -> {});
        assertThat(field.height()).contains(2);
        assertThat(field.well()).hasToString("GGGGGG....");
    }

    @Test
    void eitherPartMayBeMissingButNotBoth() {
        assertThat(FieldFile.parse("4", warning -> {}).well().height()).isZero();
        assertThat(FieldFile.parse("XXXX______", warning -> {}).height()).isEmpty();
        assertThatThrownBy(() -> FieldFile.parse("# nothing\n", warning -> {})).hasMessageContaining("neither");
    }
}
