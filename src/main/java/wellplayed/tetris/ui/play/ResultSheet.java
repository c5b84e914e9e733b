package wellplayed.tetris.ui.play;

import com.formdev.flatlaf.util.UIScale;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.DailySprint;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.rules.Setup;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Builds the sheet for a finished game: its stats, its rank, the player's name, and what to do next. */
public record ResultSheet(Navigator navigator, Routes routes, Session session, Settings settings, GameArchive archive) {
    private static final int STATS_PER_ROW = 3;

    /** Creates the sheet for the current game. {@code standing} is the place for {@link #describe}'s text. */
    Sheet ofSoloGame(JComponent standing, LongSupplier gameId) {
        TetrisGame game = session.game();
        Setup setup = game.getSetup();
        String mode = titleOf(setup);
        Sheet sheet = new Sheet(game.isLost() ? Text.get("result.over") : Text.get("result.finished", mode));
        return withHomeButton(withRules(sheet)
                .with(stats(Stat.ofResult(game)))
                .with(standing)
                .withPinned(reviewButton())
                .primary(Text.get("result.again"), session::restart)
                .button(replayButton())
                .button(
                        Text.get("leaderboard.title"),
                        () -> routes.leaderboard(Leaderboard.of(setup), gameId.getAsLong())));
    }

    /** Returns the game's place, its margin to the personal best, and the name under which it was recorded. */
    JComponent describe(Standing standing) {
        TetrisGame game = session.game();
        JPanel lines = Widgets.column(Widgets.GAP / 2);
        String style = standing.isNewBest() ? "triumph" : standing.place() > 0 ? "accent" : "muted";
        lines.add(Widgets.label(standing.placeText(game), style));
        standing.marginText(game).ifPresent(margin -> lines.add(Widgets.label(margin, "")));
        standing.rank().filter(Rank::isOnLeaderboard).ifPresent(rank -> lines.add(nameLine(rank)));
        HurryGuard.ignoreSpace(lines);
        return standing.isNewBest() ? new Celebration(lines) : lines;
    }

    static String titleOf(Setup setup) {
        return DailySprint.isDaily(setup.mode(), setup.seed()) ? Text.get("home.daily") : Text.of("mode", setup.mode());
    }

    void review() {
        routes.review(session.attempt());
    }

    public JButton reviewButton() {
        String text = Text.get("review.open", KeyMap.of(settings).shortLabel(Control.REVIEW));
        return Widgets.named(Widgets.button(text, this::review), Text.get("review.title"));
    }

    public JButton replayButton() {
        return Widgets.button(Text.get("result.replay"), () -> routes.watch(session.attempt()));
    }

    /** Adds a line that names the game's rules, if its mode allows more than one set. */
    @CanIgnoreReturnValue
    public Sheet withRules(Sheet sheet) {
        Setup setup = session.game().getSetup();
        return setup.mode().rules().size() > 1 ? sheet.with(Widgets.label(Stat.rules(setup.rules()), "muted")) : sheet;
    }

    public Sheet withHomeButton(Sheet sheet) {
        return sheet.button(Text.get("menu.home"), navigator::home).onEscape(navigator::home);
    }

    public static JComponent stats(List<Stat> stats) {
        Stat first = stats.get(0);
        JPanel others = Widgets.clear(
                new GridLayout(0, STATS_PER_ROW, UIScale.scale(Widgets.WIDE_GAP), UIScale.scale(Widgets.GAP)));
        for (Stat stat : stats.subList(1, stats.size())) {
            JPanel figure = Widgets.figure(stat.name(), stat.value());
            figure.setToolTipText(stat.tip().isEmpty() ? null : stat.tip());
            others.add(figure);
        }
        JPanel top = Widgets.column(0, Widgets.label(first.value(), "huge"), Widgets.label(first.name(), "muted"));
        return Widgets.column(Widgets.WIDE_GAP, top, others);
    }

    private JComponent nameLine(Rank rank) {
        JLabel name = Widgets.label(Text.get("result.savedAs", settings.get(PlayerName.SETTING)), "muted");
        name.setPreferredSize(new Dimension()); // A long name is shortened, and does not widen the sheet.
        Consumer<String> onName = chosen -> {
            name.setText(Text.get("result.savedAs", chosen));
            rename(rank, chosen);
        };
        return Widgets.spread(name, Widgets.tool("result.rename", () -> askForName(onName)));
    }

    private void rename(Rank rank, String name) {
        settings.set(PlayerName.SETTING, name);
        navigator.tasks().write(() -> archive.rename(rank.id(), name), navigator.stage()::cannotSave);
        navigator.tasks().updateDatabase(archive::catchUp, () -> {}, navigator.stage()::cannotSave);
    }

    private void askForName(Consumer<String> onName) {
        JTextField field = Widgets.named(new JTextField(settings.get(PlayerName.SETTING), 1), Text.get("result.name"));
        field.selectAll();
        Sheet sheet =
                new Sheet(Text.get("result.name")).asQuestion().with(field).focusing(field);
        Runnable accept = () -> {
            sheet.close();
            onName.accept(PlayerName.clean(field.getText()));
        };
        field.addActionListener(event -> accept.run());
        navigator
                .stage()
                .open(sheet.primary(Text.get("button.ok"), accept).button(Text.get("button.cancel"), sheet::close));
    }
}
