package wellplayed.tetris.ui.settings;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.input.KeyNames;
import wellplayed.tetris.ui.input.PadKeys;
import wellplayed.tetris.ui.input.Profile;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** Lets the player bind any key or gamepad button to any control, and warns of keys that are bound twice. */
final class KeyEditor extends JPanel {
    private final Stage stage;
    private final Profile profile;
    private final Map<Control, JPanel> keyRows = new EnumMap<>(Control.class);
    private final Map<Control, JButton> addButtons = new EnumMap<>(Control.class);
    private final JLabel status = Widgets.label("", "");
    private KeyMap shown = new KeyMap(Map.of());

    KeyEditor(Stage stage, Profile profile) {
        super(new BorderLayout(0, UIScale.scale(Widgets.GAP)));
        this.stage = stage;
        this.profile = profile;
        setOpaque(false);
        JPanel rows = Widgets.column(2);
        for (Control control : profile.controls()) {
            JPanel row = Widgets.clear(new BorderLayout());
            JButton add = Widgets.styled(Widgets.button(Text.get("keys.add"), () -> capture(control)), "key");
            keyRows.put(control, row);
            addButtons.put(control, Widgets.named(add, Text.get("keys.addFor", Text.of("control", control))));
            rows.add(Widgets.spread(Widgets.label(Text.of("control", control), ""), Widgets.line(row, add)));
        }
        add(Widgets.card(Widgets.scrolling(rows)));
        add(Widgets.spread(status, Widgets.button(Text.get("keys.reset"), this::reset)), BorderLayout.SOUTH);
        profile.file().follow(() -> show(profile.keys()));
    }

    private void show(KeyMap keys) {
        if (keys.equals(shown)) {
            return;
        }
        shown = keys;
        keyRows.forEach((control, row) -> {
            Stream<JButton> buttons = keys.keysOf(control).stream().map(key -> keyButton(control, key));
            Widgets.replaceContent(row, Widgets.line(buttons.toArray(JButton[]::new)));
        });
        Optional<Integer> clash = keys.keys().values().stream()
                .flatMap(List::stream)
                .filter(this::clashes)
                .min(Integer::compare);
        Widgets.styled(status, clash.isPresent() ? "bad" : "muted")
                .setText(clash.map(this::describeClash).orElse(Text.get("keys.help")));
    }

    private boolean clashes(int key) {
        return shown.controlsOf(key).size() > 1;
    }

    private String describeClash(int key) {
        String first = Text.of("control", shown.controlsOf(key).get(0));
        String second = Text.of("control", shown.controlsOf(key).get(1));
        return Text.get("keys.clash", KeyNames.label(key), first, second);
    }

    private JButton keyButton(Control control, int key) {
        JButton keyButton = Widgets.button(KeyNames.label(key), () -> {
            requireNonNull(addButtons.get(control)).requestFocusInWindow();
            change(control, shown.keysOf(control).stream().filter(other -> other != key));
        });
        String name = Text.get("keys.remove", KeyNames.label(key), Text.of("control", control));
        keyButton.setToolTipText(name);
        return Widgets.named(
                Widgets.styled(keyButton, clashes(key) ? "key bad" : KeyNames.isPad(key) ? "key muted" : "key"), name);
    }

    /** Waits for a key and binds it. Even Escape is bound, so only the mouse or an already bound key cancels. */
    private void capture(Control control) {
        Sheet sheet = new Sheet(Text.of("control", control)).with(new Paragraph(Text.get("keys.press"), ""));
        JButton cancel = Widgets.button(Text.get("button.cancel"), sheet::close);
        cancel.setFocusTraversalKeysEnabled(false);
        PadKeys.setRaw(cancel, true);
        cancel.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                event.consume();
                if (KeyNames.codeOf(event) != KeyEvent.VK_UNDEFINED) {
                    sheet.close();
                    change(control, Stream.concat(shown.keysOf(control).stream(), Stream.of(KeyNames.codeOf(event))));
                }
            }
        });
        stage.open(sheet.button(cancel).focusing(cancel));
    }

    private void change(Control control, Stream<Integer> keys) {
        profile.bind(control, keys.distinct().toList());
    }

    private void reset() {
        Runnable reset = () -> profile.standard().keys().forEach((control, keys) -> change(control, keys.stream()));
        stage.open(Sheet.confirmation("keys.reset", Text.get("keys.reset.text"), reset));
    }
}
