package wellplayed.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberFieldTest {
    private final List<Integer> applied = new ArrayList<>();
    private final NumberField field = new NumberField(2, 41, applied::add);

    private void type(String text) {
        field.setText(text);
        field.postActionEvent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "fast", "1", "42", "-5", "7.5", "99999999999"})
    void aBadValueIsExplainedAndChangesNothing(String text) {
        field.setValue(20);
        type(text);
        assertThat(applied).isEmpty();
        assertThat(field.message().isVisible()).isTrue();
        assertThat(((Paragraph) field.message()).getText()).isEqualTo("Type a whole number from 2 to 41.");
    }

    @Test
    void aGoodValueAppliesAndRemovesTheMessage() {
        type("x");
        type(" 41 ");
        assertThat(applied).containsExactly(41);
        assertThat(field.message().isVisible()).isFalse();
    }
}
