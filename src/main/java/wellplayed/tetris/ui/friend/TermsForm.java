package wellplayed.tetris.ui.friend;

import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import wellplayed.settings.Setting;
import wellplayed.settings.Settings;
import wellplayed.tetris.friend.Terms;
import wellplayed.tetris.play.Friends;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.rules.RuleSet;
import wellplayed.tetris.session.Preferences;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Widgets;

/** The choices of whoever sets up a match: the rules, the rounds to win, and a handicap. */
final class TermsForm {
    private static final Setting<Rules> RULES = Setting.choice("friendRules", Rules.MODERN);
    private static final Setting<Integer> FIRST_TO = Setting.whole("firstTo", Match.TO_WIN, 1, Friends.MOST_TO_WIN);
    private static final int NAME_WIDTH = 104;
    private static final List<Integer> SHARES = List.of(75, 50, 25, 10);

    private final Settings settings;
    private final String first;
    private final String second;
    private final JPanel view = Widgets.clear(new BorderLayout());
    private Handicap handicap = Handicap.NONE;

    /** {@code first} and {@code second} are what the list of handicaps calls the two players. */
    TermsForm(Settings settings, String first, String second) {
        this.settings = settings;
        this.first = first;
        this.second = second;
        refresh();
    }

    JComponent view() {
        return view;
    }

    /** Shows the settings as they are now, since the other form of this kind may have changed them. */
    void refresh() {
        Paragraph about = new Paragraph(settings.get(RULES).describe(), "muted");
        JPanel rules = Widgets.segments(
                List.of(Rules.values()), settings.get(RULES), each -> Text.of("rules", each), chosen -> {
                    settings.set(RULES, chosen);
                    about.setText(chosen.describe());
                });
        List<Integer> counts =
                IntStream.rangeClosed(1, Friends.MOST_TO_WIN).boxed().toList();
        JComponent firstTo = Widgets.choice(
                Text.get("friends.firstTo"),
                counts,
                settings.get(FIRST_TO),
                String::valueOf,
                chosen -> settings.set(FIRST_TO, chosen));
        List<Handicap> handicaps = new ArrayList<>(List.of(Handicap.NONE));
        SHARES.forEach(share -> handicaps.add(new Handicap(share, Friends.FULL_SHARE)));
        SHARES.forEach(share -> handicaps.add(new Handicap(Friends.FULL_SHARE, share)));
        JComponent handicapChoice = Widgets.choice(
                Text.get("friends.handicap"), handicaps, handicap, this::nameOf, chosen -> handicap = chosen);
        Widgets.replaceContent(
                view,
                Widgets.column(
                        Widgets.GAP / 2,
                        labelled("friends.rules", rules),
                        about,
                        labelled("friends.firstTo", firstTo),
                        labelled("friends.handicap", handicapChoice),
                        new Paragraph(Text.get("friends.handicap.help"), "muted")));
    }

    /** Returns a line of a form, with its name on the left. */
    static JComponent labelled(String key, JComponent control) {
        return stretched(key, Widgets.line(control));
    }

    /** Returns such a line in which the control takes all the room beside the name. */
    static JComponent stretched(String key, JComponent control) {
        JLabel name = Widgets.label(Text.get(key), "");
        name.setPreferredSize(new Dimension(UIScale.scale(NAME_WIDTH), 0));
        JPanel line = Widgets.clear(new BorderLayout());
        line.add(name, BorderLayout.WEST);
        line.add(control);
        return line;
    }

    private String nameOf(Handicap choice) {
        if (choice.equals(Handicap.NONE)) {
            return Text.get("friends.handicap.none");
        }
        return Text.get(
                "friends.handicap.of",
                choice.first < choice.second ? first : second,
                Math.min(choice.first, choice.second));
    }

    /** Returns the terms of a new match. Classic starts at the hardness that is chosen on the home screen. */
    Terms terms(String player, String friend) {
        Friends friends = new Friends(player, friend, settings.get(FIRST_TO), handicap.first, handicap.second);
        return Terms.of(
                settings.get(RULES).ruleSet(),
                settings.get(Preferences.HARDNESS).level(),
                friends);
    }

    private record Handicap(int first, int second) {
        static final Handicap NONE = new Handicap(Friends.FULL_SHARE, Friends.FULL_SHARE);
    }

    private enum Rules {
        CLASSIC,
        MODERN,
        LEAGUE;

        RuleSet ruleSet() {
            return switch (this) {
                case CLASSIC -> RuleSet.CLASSIC;
                case MODERN -> RuleSet.MODERN;
                case LEAGUE -> RuleSet.LEAGUE;
            };
        }

        String describe() {
            return Text.get(this == CLASSIC ? "friends.rules.score" : "friends.rules.attacks");
        }
    }
}
