package wellplayed.tetris.ui.help;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.GridLayout;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.ui.board.Tiles;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.text.Resources;
import wellplayed.text.Text;
import wellplayed.text.Version;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/**
 * Builds the pages of the help, each a column of cards.
 *
 * @param onLicence is given the entry whose licence the player wants to read, and the button that was pressed
 */
record HelpPages(KeyMap keys, Tiles tiles, BiConsumer<Credit, JComponent> onLicence) {
    /** The width at which a paragraph first wraps. It wraps anew once it is laid out. */
    private static final int FIRST_WIDTH = 300;

    private static final List<String> MOUSE_ACTIONS = List.of("move", "cw", "ccw", "soft", "hard", "hold");

    JComponent of(Topic topic) {
        return switch (topic) {
            case TETRIS -> tetris();
            case FACEUP ->
                cards(Stream.of("goal", "values", "clue", "keys", "coach").map(part -> section("help.faceup." + part)));
            case KEYS -> cards(Stream.of(keyboard(), mouse()));
            case GLOSSARY -> cards(Stream.of(Term.values()).map(this::entry));
            case ABOUT -> about();
        };
    }

    private JComponent tetris() {
        Object[] mainKeys = Stream.of(
                        Control.LEFT, Control.RIGHT, Control.CLOCKWISE, Control.SOFT_DROP, Control.HARD_DROP)
                .map(this::keyOf)
                .toArray();
        return cards(Stream.of(
                illustrated(Scenes.LINE_CLEAR, section("help.tetris.goal")),
                illustrated(Scenes.HARD_DROP, section("help.tetris.moving", mainKeys)),
                illustrated(Scenes.TETRIS, section("help.tetris.classic", keyOf(Control.FASTER))),
                illustrated(Scenes.T_SPIN, section("help.tetris.modern", keyOf(Control.HOLD))),
                illustrated(Scenes.ATTACK, section("help.tetris.versus")),
                section("help.tetris.friends"),
                illustrated(Scenes.ALL_SPIN, section("help.tetris.league")),
                section("help.tetris.improve", keyOf(Control.HINT), keyOf(Control.REVIEW))));
    }

    private String keyOf(Control control) {
        return orNoKey(keys.shortLabel(control));
    }

    private static String orNoKey(String label) {
        return label.isEmpty() ? Text.get("help.keys.none") : label;
    }

    private JComponent keyboard() {
        JPanel table = Widgets.clear(
                new GridLayout(0, 2, UIScale.scale(2 * Widgets.WIDE_GAP), UIScale.scale(Widgets.GAP / 2)));
        for (Control control : Control.values()) {
            table.add(pair(Text.of("control", control), orNoKey(keys.describe(control))));
        }
        return Widgets.column(Widgets.GAP, section("help.keys.keyboard"), table);
    }

    private static JComponent mouse() {
        JPanel table = Widgets.column(Widgets.GAP / 2);
        for (String action : MOUSE_ACTIONS) {
            table.add(pair(Text.get("help.mouse." + action), Text.get("help.mouse." + action + ".how")));
        }
        return Widgets.column(Widgets.GAP, section("help.keys.mouse"), table);
    }

    private JComponent entry(Term term) {
        JComponent words = section("help.term." + term.name().toLowerCase(Locale.ROOT));
        return term.picture().isWide()
                ? Widgets.column(Widgets.GAP, words, new PictureView(term.picture(), tiles))
                : illustrated(term.picture(), words);
    }

    private JComponent illustrated(Picture picture, JComponent words) {
        return Widgets.spread(words, new PictureView(picture, tiles));
    }

    private JComponent about() {
        JPanel licences = Widgets.column(Widgets.WIDE_GAP, Widgets.label(Text.get("help.about.licences"), "heading"));
        Credit.all().forEach(credit -> licences.add(credit(credit)));
        JComponent program = Widgets.column(
                Widgets.GAP / 2,
                Widgets.label(Text.get("window.title"), "huge"),
                Widgets.label(Text.get("help.about.version", Version.number()), "heading"),
                paragraph(Text.get("help.about.text"), "muted"));
        return cards(Stream.of(program, licences));
    }

    private JComponent credit(Credit credit) {
        JButton read = Widgets.styled(new JButton(Text.get("help.about.read")), "segment");
        Widgets.named(read, Text.get("help.about.licenceOf", credit.name()));
        read.addActionListener(event -> onLicence.accept(credit, read));
        JComponent words = Widgets.column(
                0,
                pair(credit.name(), String.join(", ", credit.licences())),
                paragraph((credit.about() + "\n" + credit.source()).strip(), "muted"));
        return Widgets.spread(words, Widgets.column(0, read));
    }

    /** Returns the page of an entry's licence texts, each under the name of its file. */
    static JComponent licenceTexts(Credit credit) {
        return cards(credit.texts().stream()
                .map(file -> Widgets.column(
                        Widgets.GAP,
                        Widgets.label(file, "heading"),
                        paragraph(Resources.text("licences/" + file).stripTrailing(), ""))));
    }

    /** Returns a heading and a paragraph, whose text keys are {@code key} and {@code key.text}. */
    private static JComponent section(String key, Object... arguments) {
        return Widgets.column(
                Widgets.GAP / 2,
                Widgets.label(Text.get(key), "heading"),
                paragraph(Text.get(key + ".text", arguments), "muted"));
    }

    private static JComponent pair(String name, String value) {
        return Widgets.spread(Widgets.label(name, ""), Widgets.label(value, "accent"));
    }

    private static JComponent paragraph(String text, String style) {
        return new Paragraph(text, style, FIRST_WIDTH);
    }

    private static JComponent cards(Stream<JComponent> contents) {
        return Widgets.column(Widgets.GAP, contents.map(Widgets::card).toArray(Component[]::new));
    }
}
