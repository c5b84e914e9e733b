package wellplayed.tetris.ui.screen;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.tetris.bot.Strength;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Match;
import wellplayed.tetris.records.GameKeeper;
import wellplayed.tetris.ui.paint.Figure;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The choice of a rival, and the end of a round. */
public final class VersusSheets {
    private VersusSheets() {}

    /** Offers each strength, with the matches won and lost against it, and an outside bot. */
    public static void choose(Desk desk, Consumer<String> onRival) {
        Sheet sheet = new Sheet(Text.get("versus.choose"));
        JPanel rivals = Widgets.column(Widgets.GAP);
        Map<String, JLabel> records = new HashMap<>();
        for (Strength strength : Strength.values()) {
            JButton button = Widgets.button(Text.of("strength", strength), () -> {
                desk.settings().set(Preferences.STRENGTH, strength);
                onRival.accept(strength.id());
            });
            JLabel record = Widgets.label("", "accent");
            records.put(strength.id(), record);
            rivals.add(Widgets.row(
                    Widgets.WIDE_GAP,
                    button,
                    Widgets.column(0, Widgets.label(Text.of("strength.line", strength), "muted"), record)));
            if (strength == desk.settings().get(Preferences.STRENGTH)) {
                sheet.focusing(button);
            }
        }
        records.put(Match.OUTSIDE, Widgets.label("", "accent"));
        records.values().forEach(label -> label.setText(Text.get("versus.record", 0, 0)));
        desk.ask(
                keeper -> keeper.archive().matches(),
                all -> all.forEach(matches -> records.getOrDefault(matches.rival(), new JLabel())
                        .setText(Text.get("versus.record", matches.won(), matches.lost()))),
                desk.workshop()::cannotSave);
        sheet.with(rivals).with(outside(desk, requireNonNull(records.get(Match.OUTSIDE)), onRival));
        desk.stage().open(sheet.button(Text.get("button.cancel"), sheet::close));
    }

    /** Returns the name of the strongest rival that the player has won a match against. */
    public static Optional<String> strongestBeaten(GameKeeper keeper) throws IOException {
        return keeper.archive().matches().stream()
                .filter(matches -> matches.won() > 0)
                .flatMap(matches -> Strength.ofId(matches.rival()).stream())
                .max(Comparator.naturalOrder())
                .map(strength -> Text.of("strength", strength));
    }

    private static JComponent outside(Desk desk, JLabel record, Consumer<String> onRival) {
        JTextField command = Widgets.named(
                new JTextField(desk.settings().get(Preferences.OUTSIDE_BOT), 1), Text.get("versus.command"));
        JButton play = Widgets.button(Text.get("versus.outside"), () -> {
            desk.settings().set(Preferences.OUTSIDE_BOT, command.getText().strip());
            onRival.accept(Match.OUTSIDE);
        });
        play.setEnabled(!command.getText().isBlank());
        Widgets.onEdit(command, text -> play.setEnabled(!text.isBlank()));
        command.addActionListener(event -> play.doClick(0));
        return Widgets.column(
                Widgets.GAP,
                Widgets.label(Text.get("versus.command"), "muted"),
                command,
                Widgets.row(Widgets.WIDE_GAP, play, record));
    }

    /** Says how a round, and perhaps its match, has ended. */
    public static Sheet result(TetrisGame game, Match before, ResultSheet.Ways ways) {
        Match after = before.counting(game);
        String title = after.won() > before.won()
                ? "versus.won"
                : after.lost() > before.lost() ? "versus.lost" : "versus.drawn";
        boolean decided = after.outcome() != 0;
        return new Sheet(Text.get(decided ? title + "Match" : title))
                .with(ResultSheet.figures(Stream.concat(
                                Stream.of(new Figure(
                                        Text.get("versus.firstTo", Match.TO_WIN),
                                        Text.get("versus.rounds", after.won(), after.lost()))),
                                Figure.of(game).stream())
                        .toList()))
                .primary(Text.get(decided ? "result.again" : "versus.next"), ways.again())
                .button(ways.reviewButton())
                .button(Text.get("result.replay"), ways.watch())
                .button(Text.get("menu.home"), ways.home())
                .onEscape(ways.home());
    }
}
