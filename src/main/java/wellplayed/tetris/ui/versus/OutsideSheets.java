package wellplayed.tetris.ui.versus;

import java.awt.KeyboardFocusManager;
import java.io.IOException;
import java.util.function.Consumer;
import javax.swing.JTextField;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.tbp.Forfeit;
import wellplayed.tetris.tbp.OutsideBot;
import wellplayed.text.Text;
import wellplayed.widget.Keys;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** The sheets that say why a round against an external bot is paused. Closing one leaves the usual pause sheet. */
final class OutsideSheets {
    private static final int WIDTH = 540;

    private OutsideSheets() {}

    static Sheet starting() {
        Sheet sheet = new Sheet(Text.get("versus.starting.title"));
        return sheet.with(new Paragraph(Text.get("versus.starting.text"), "")).closeButton();
    }

    /**
     * Returns the sheet with the cause of a failure, on which the command can be corrected. It opens in mid-play, so
     * the focus starts on the cause, where the game's keys neither press a button nor edit the command.
     */
    static Sheet failed(IOException failure, RuleSet rules, String command, Consumer<String> tryAgain) {
        Paragraph cause =
                Widgets.named(new Paragraph(OutsideBot.describe(failure), "", WIDTH), Text.get("versus.failed.cause"));
        cause.setFocusable(true);
        cause.putClientProperty("caretWidth", 0);
        cause.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        cause.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        JTextField field = Widgets.named(new JTextField(command, 1), Text.get("versus.failed.command"));
        Runnable again = () -> tryAgain.accept(field.getText().strip());
        field.addActionListener(event -> again.run());
        Keys.bindFocused(cause, "ENTER", again);
        Sheet sheet = new Sheet(Text.get("versus.failed.title"))
                .asQuestion()
                .with(Widgets.label(Text.get("versus.failed.text"), "accent"))
                .with(Widgets.column(Widgets.GAP, Widgets.label(Text.get("versus.failed.command"), "muted"), field))
                .with(cause)
                .focusing(cause);
        if (failure instanceof Forfeit && !rules.equals(RuleSet.MODERN)) {
            sheet.with(new Paragraph(Text.get("versus.failed.rules"), "muted", WIDTH));
        }
        return sheet.primary(Text.get("versus.failed.again"), again).button(Text.get("button.close"), sheet::close);
    }
}
