package wellplayed.widget;

import com.formdev.flatlaf.ui.FlatEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import wellplayed.text.Text;

/** A modal dialog that is drawn inside the window, over the screen. It has a title, content and a row of buttons. */
public final class Sheet extends JPanel {
    private final String title;
    private final JPanel body = Widgets.column(Widgets.WIDE_GAP);
    private final JPanel buttons = Widgets.row(Widgets.GAP);
    private final JPanel content = Widgets.footed(Widgets.WIDE_GAP, Widgets.scrolling(body), buttons);
    private @Nullable JComponent firstFocus;
    private Optional<JButton> primary = Optional.empty();
    private Runnable onEscape = this::close;
    private boolean question;
    private boolean aside;

    public Sheet(String title) {
        super(new BorderLayout());
        this.title = title;
        Widgets.styled(Widgets.named(this, title), "card");
        add(Widgets.padded(Widgets.headed(Widgets.WIDE_GAP, Widgets.label(title, "title"), content), Widgets.PADDING));
        buttons.setVisible(false);
        setFocusCycleRoot(true);
        Keys.bind(this, "ESCAPE", () -> onEscape.run());
    }

    /** Returns a sheet with a message and a Close button. */
    public static Sheet message(String title, String text) {
        return new Sheet(title).with(new Paragraph(text, "")).closeButton();
    }

    /** Returns a sheet that confirms a destructive action. Its text keys are {@code KEY.title} and {@code KEY.yes}. */
    public static Sheet confirmation(String key, String text, Runnable action, Object... titleArguments) {
        Sheet sheet =
                new Sheet(Text.get(key + ".title", titleArguments)).asQuestion().with(new Paragraph(text, ""));
        return sheet.primary(Text.get("button.cancel"), sheet::close).button(Text.get(key + ".yes"), () -> {
            sheet.close();
            action.run();
        });
    }

    public String title() {
        return title;
    }

    /** Marks the sheet as needing an answer, so that the game's keys do not dismiss it. */
    public Sheet asQuestion() {
        question = true;
        return this;
    }

    public boolean isQuestion() {
        return question;
    }

    /** Makes the sheet narrow, with its buttons one below the other, so that it can stand beside a game that stays in view. */
    public Sheet asAside() {
        aside = true;
        buttons.setLayout(new GridLayout(0, 1, 0, UIScale.scale(Widgets.GAP)));
        ((JComponent) getComponent(0))
                .setBorder(new FlatEmptyBorder(Widgets.WIDE_GAP, Widgets.GAP, Widgets.GAP, Widgets.GAP));
        return this;
    }

    boolean isAside() {
        return aside;
    }

    /** Adds a component below the existing content. */
    public Sheet with(JComponent part) {
        body.add(part);
        return this;
    }

    /** Puts one component just above the buttons, where it stays in view when a small window scrolls the rest. */
    public Sheet withPinned(JComponent part) {
        content.add(Widgets.footed(Widgets.GAP, part, buttons), BorderLayout.SOUTH);
        return this;
    }

    /** Adds the primary button. It gets the initial focus, unless {@link #focusing} chose another control. */
    public Sheet primary(String text, Runnable action) {
        JButton button = Widgets.primaryButton(text, action);
        firstFocus = firstFocus == null ? button : firstFocus;
        primary = Optional.of(button);
        return button(button);
    }

    public Optional<JButton> primary() {
        return primary;
    }

    public Sheet closeButton() {
        return primary(Text.get("button.close"), this::close);
    }

    public Sheet button(String text, Runnable action) {
        return button(Widgets.button(text, action));
    }

    public Sheet button(JButton button) {
        buttons.add(button);
        buttons.setVisible(true);
        return this;
    }

    /** Chooses the control that gets the focus whenever the sheet comes to the front. */
    public Sheet focusing(JComponent control) {
        firstFocus = control;
        return this;
    }

    /** Sets what Escape does. By default it closes the sheet. */
    public Sheet onEscape(Runnable action) {
        onEscape = action;
        return this;
    }

    public void close() {
        if (SwingUtilities.getAncestorOfClass(Stage.class, this) instanceof Stage stage) {
            stage.close(this);
        }
    }

    void takeFocus() {
        (firstFocus == null ? this : firstFocus).requestFocusInWindow();
    }
}
