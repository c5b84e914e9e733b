package wellplayed.tetris.ui.screen;

import com.formdev.flatlaf.util.UIScale;
import java.awt.GridLayout;
import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.store.PlayerName;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.records.Standing;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.theme.Paragraph;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The end of a game: its figures, its place, the player's name, and the offer of another game. */
public final class ResultSheet {
    private static final int FIGURES_IN_A_ROW = 3;

    private ResultSheet() {}

    /** Makes the sheet. A game that could not be recorded has no standing. */
    public static Sheet of(Desk desk, TetrisGame game, Optional<Standing> standing, Ways ways) {
        Sheet sheet = new Sheet(
                game.getTally().isGoalReached()
                        ? Text.get(
                                "result.finished",
                                Text.of("mode", game.getSetup().mode()))
                        : Text.get("result.over"));
        JButton again = Widgets.primaryButton(Text.get("result.again"), ways.again());
        Runnable leaderboard = () -> LeaderboardSheet.open(
                desk, game.getSetup().mode(), standing.map(Standing::id).orElse(0L));
        sheet.with(figures(Figure.of(game)))
                .with(verdict(standing))
                .focusing(again)
                .onEscape(ways.home());
        standing.filter(Standing::isOnLeaderboard).ifPresent(place -> {
            JTextField name = nameField(desk, place);
            name.addActionListener(event -> {
                sheet.focusing(again);
                leaderboard.run();
            });
            sheet.with(Widgets.column(Widgets.GAP, Widgets.label(Text.get("result.name"), "muted"), name))
                    .focusing(name);
        });
        return sheet.with(ways.reviewButton())
                .button(again)
                .button(Text.get("result.replay"), ways.watch())
                .button(Text.get("leaderboard.title"), leaderboard)
                .button(Text.get("menu.home"), ways.home());
    }

    static JComponent figures(List<Figure> figures) {
        Figure lead = figures.get(0);
        JPanel others = Widgets.clear(
                new GridLayout(0, FIGURES_IN_A_ROW, UIScale.scale(Widgets.WIDE_GAP), UIScale.scale(Widgets.GAP)));
        figures.stream().skip(1).forEach(figure -> others.add(Widgets.figure(figure.name(), figure.value())));
        return Widgets.column(
                Widgets.WIDE_GAP,
                Widgets.column(0, Widgets.label(lead.value(), "huge"), Widgets.label(lead.name(), "muted")),
                others);
    }

    private static JComponent verdict(Optional<Standing> standing) {
        long place = standing.map(Standing::place).orElse(0L);
        if (place == 0) {
            return new Paragraph(Text.get(standing.isEmpty() ? "result.unrecorded" : "result.unranked"), "muted");
        }
        return new Paragraph(place == 1 ? Text.get("result.best") : Text.get("result.place", place), "accent");
    }

    /** The name is stored as it is typed, so that it is kept however the sheet is left. */
    private static JTextField nameField(Desk desk, Standing standing) {
        JTextField field =
                Widgets.named(new JTextField(desk.settings().get(PlayerName.SETTING), 1), Text.get("result.name"));
        field.selectAll();
        Widgets.onEdit(field, name -> {
            desk.settings().set(PlayerName.SETTING, PlayerName.clean(name));
            desk.keep(keeper -> keeper.archive().rename(standing.id(), name));
        });
        return field;
    }

    /**
     * Where a result leads.
     *
     * @param reviewKey the name of the key that opens the review
     */
    public record Ways(Runnable again, Runnable watch, Runnable review, String reviewKey, Runnable home) {
        JButton reviewButton() {
            return Widgets.named(Widgets.button(Text.get("review.open", reviewKey), review), Text.get("review.title"));
        }
    }
}
