package wellplayed.tetris.ui.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.settings.PlayerName;
import wellplayed.settings.Settings;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Control;
import wellplayed.tetris.records.GameArchive;
import wellplayed.tetris.records.Leaderboard;
import wellplayed.tetris.records.Rank;
import wellplayed.tetris.session.Session;
import wellplayed.tetris.ui.board.Stat;
import wellplayed.tetris.ui.input.KeyMap;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.tetris.ui.navigation.Routes;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Builds the sheet for a finished game: its stats, its rank, the player's name, and what to do next. */
public record ResultSheet(Navigator navigator, Routes routes, Session session, Settings settings, GameArchive archive) {
    private static final int STATS_PER_ROW = 3;

    /** Creates the sheet for the current game. The rank is empty if the game could not be recorded. */
    Sheet ofSoloGame(Optional<Rank> rank) {
        TetrisGame game = session.game();
        String mode = Text.of("mode", game.getSetup().mode());
        Sheet sheet = new Sheet(
                game.getTally().isGoalReached() ? Text.get("result.finished", mode) : Text.get("result.over"));
        JButton again = Widgets.primaryButton(Text.get("result.again"), session::restart);
        long id = rank.map(Rank::id).orElse(0L);
        Runnable leaderboard = () -> routes.leaderboard(Leaderboard.of(game.getSetup()), id);
        sheet.with(stats(Stat.of(game))).with(rankText(rank)).focusing(again);
        rank.filter(Rank::isOnLeaderboard).ifPresent(place -> {
            JTextField name = nameField(place);
            name.addActionListener(event -> {
                sheet.focusing(again);
                leaderboard.run();
            });
            sheet.with(Widgets.column(Widgets.GAP, Widgets.label(Text.get("result.name"), "muted"), name))
                    .focusing(name);
        });
        sheet.with(reviewButton())
                .button(again)
                .button(replayButton())
                .button(Text.get("leaderboard.title"), leaderboard);
        return withHomeButton(sheet);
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

    public Sheet withHomeButton(Sheet sheet) {
        return sheet.button(Text.get("menu.home"), navigator::home).onEscape(navigator::home);
    }

    public static JComponent stats(List<Stat> stats) {
        Stat first = stats.get(0);
        JPanel others = Widgets.clear(
                new GridLayout(0, STATS_PER_ROW, UIScale.scale(Widgets.WIDE_GAP), UIScale.scale(Widgets.GAP)));
        stats.stream().skip(1).forEach(stat -> others.add(Widgets.figure(stat.name(), stat.value())));
        JPanel top = Widgets.column(0, Widgets.label(first.value(), "huge"), Widgets.label(first.name(), "muted"));
        return Widgets.column(Widgets.WIDE_GAP, top, others);
    }

    private static JComponent rankText(Optional<Rank> rank) {
        long place = rank.map(Rank::place).orElse(0L);
        if (place == 0) {
            return new Paragraph(Text.get(rank.isEmpty() ? "result.unrecorded" : "result.unranked"), "muted");
        }
        return new Paragraph(place == 1 ? Text.get("result.best") : Text.get("result.place", place), "accent");
    }

    /** Returns a field that saves the name on every edit, so that it is kept however the sheet is closed. */
    private JTextField nameField(Rank rank) {
        JTextField field = Widgets.named(new JTextField(settings.get(PlayerName.SETTING), 1), Text.get("result.name"));
        field.selectAll();
        Widgets.onEdit(field, name -> {
            settings.set(PlayerName.SETTING, PlayerName.clean(name));
            navigator.tasks().write(() -> archive.rename(rank.id(), name), () -> {}, navigator.stage()::cannotSave);
        });
        return field;
    }
}
