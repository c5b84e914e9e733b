package wellplayed.tetris.ui.friend;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.swing.JButton;
import javax.swing.JPanel;
import wellplayed.tetris.friend.FriendMatch;
import wellplayed.tetris.friend.LocalMatch;
import wellplayed.tetris.ui.friend.FriendScreens.Context;
import wellplayed.tetris.ui.input.KeyNames;
import wellplayed.tetris.ui.navigation.TitledScreen;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Sets up a match between two people at this screen. */
final class TwoPlayersScreen extends TitledScreen {
    private final Context context;
    private final BiConsumer<FriendMatch, List<Device>> onMatch;
    private final PlayerCard left;
    private final PlayerCard right;
    private final TermsForm terms;
    private final JPanel status = Widgets.clear(new BorderLayout());
    private final JButton start = Widgets.primaryButton(Text.get("friends.start"), this::start);

    TwoPlayersScreen(Context context, BiConsumer<FriendMatch, List<Device>> onMatch) {
        super(context.navigator(), Text.get("home.twoPlayers"));
        this.context = context;
        this.onMatch = onMatch;
        left = new PlayerCard(context, 1, this::check);
        right = new PlayerCard(context, 2, this::check);
        terms = new TermsForm(context.settings(), Text.get("friends.side.1"), Text.get("friends.side.2"));
        JPanel form = Widgets.column(
                Widgets.GAP, Widgets.row(Widgets.GAP, left.view(), right.view()), Widgets.card(terms.view()));
        setContent(Widgets.footed(Widgets.GAP, Widgets.scrolling(form), Widgets.spread(status, Widgets.line(start))));
        setFirstFocus(start);
    }

    @Override
    public void onShow() {
        left.showKeys();
        right.showKeys();
        terms.refresh();
        check();
    }

    /** Shows why the match cannot start or, if it can, how these two have done so far. */
    private void check() {
        Optional<String> obstacle = obstacle();
        Paragraph score = new Paragraph(obstacle.orElse(" "), obstacle.isPresent() ? "bad" : "accent");
        Widgets.replaceContent(status, score);
        if (obstacle.isEmpty()) {
            context.showRunningScore(left.name(), right.name(), score);
        }
    }

    private Optional<String> obstacle() {
        if (left.name().equalsIgnoreCase(right.name())) {
            return Optional.of(Text.get("friends.sameNames"));
        } else if (left.device().isPad()) {
            return Optional.of(Text.get("friends.samePad")).filter(text -> left.device() == right.device());
        }
        return left.codes().stream()
                .filter(right.codes()::contains)
                .findFirst()
                .map(code -> Text.get("friends.sameKey", KeyNames.label(code)));
    }

    private void start() {
        obstacle()
                .ifPresentOrElse(
                        reason -> navigator.stage().open(Sheet.message(Text.get("friends.cannotStart"), reason)),
                        () -> {
                            left.rememberName();
                            right.rememberName();
                            FriendMatch match =
                                    new LocalMatch(terms.terms(left.name(), right.name()), context.session()::keep);
                            onMatch.accept(match, List.of(left.device(), right.device()));
                        });
    }
}
