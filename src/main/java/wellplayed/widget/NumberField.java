package wellplayed.widget;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.function.IntConsumer;
import javax.swing.JComponent;
import javax.swing.JTextField;
import wellplayed.text.Text;

/** A field for a whole number in a range. Enter or leaving the field applies it, and a bad value gets a message. */
final class NumberField extends JTextField {
    private static final int COLUMNS = 3;
    private static final int MESSAGE_WIDTH = 200;

    private final int least;
    private final int most;
    private final IntConsumer onChange;
    private final Paragraph message = new Paragraph("", "bad", MESSAGE_WIDTH);
    private int value;

    NumberField(int least, int most, IntConsumer onChange) {
        super(COLUMNS);
        this.least = least;
        this.most = most;
        this.onChange = onChange;
        setHorizontalAlignment(RIGHT);
        putClientProperty(
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY,
                FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY_ALWAYS);
        addActionListener(event -> {
            apply();
            selectAll();
        });
        Widgets.onFocusLost(this, event -> apply());
    }

    /** Returns the text that says what is wrong. It is visible only while the field holds a bad value. */
    JComponent message() {
        return message;
    }

    void setValue(int newValue) {
        value = newValue;
        setText(String.valueOf(value));
        showProblem("");
    }

    private void apply() {
        String typed = getText().strip();
        if (typed.matches("\\d{1,9}") && Integer.parseInt(typed) >= least && Integer.parseInt(typed) <= most) {
            int before = value;
            setValue(Integer.parseInt(typed));
            if (value != before) {
                onChange.accept(value);
            }
        } else {
            showProblem(Text.get("value.bad", least, most));
        }
    }

    private void showProblem(String problem) {
        message.setText(problem);
        message.setVisible(!problem.isEmpty());
        putClientProperty(FlatClientProperties.OUTLINE, problem.isEmpty() ? null : FlatClientProperties.OUTLINE_ERROR);
        getAccessibleContext().setAccessibleDescription(problem.isEmpty() ? null : problem);
    }
}
