package wellplayed.tetris.ui.screen;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JTextField;
import wellplayed.store.PlayerName;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.Drill;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.theme.DataTable;
import wellplayed.theme.DataTable.Column;
import wellplayed.theme.Paragraph;
import wellplayed.theme.Sheet;
import wellplayed.theme.Text;
import wellplayed.theme.Widgets;

/** The questions of the practice room: which bricks, under which name, and which position. */
public final class PracticeSheets {
    private static final int MOST_BRICKS = 1000;
    private static final int ROWS = 8;

    private PracticeSheets() {}

    /** Asks for the queue and the hold. */
    public static Sheet bricks(TetrisGame game, BiConsumer<List<Shape>, Optional<Shape>> then) {
        List<Shape> shown = Stream.concat(
                        game.getFallingBrick().map(TetrisBrick::getShape).stream(), game.getNext().stream())
                .toList();
        Sheet sheet = new Sheet(Text.get("practice.bricks.title"));
        JTextField queue = field(sheet, "practice.queue", Notation.formatQueue(shown));
        JTextField hold =
                field(sheet, "panel.hold", game.getHeld().map(Shape::name).orElse(""));
        hold.getParent().setVisible(game.getSetup().rules().has(Property.HOLD));
        Paragraph help = new Paragraph(Text.get("practice.bricks.help"), "muted");
        Runnable accept = () -> {
            try {
                List<Shape> bricks = parse(queue, MOST_BRICKS);
                Optional<Shape> held = parse(hold, 1).stream().findFirst();
                sheet.close();
                then.accept(bricks.equals(shown) ? List.of() : bricks, held);
            } catch (IllegalArgumentException e) {
                Widgets.styled(help, "bad").setText(e.getMessage());
            }
        };
        hold.addActionListener(event -> accept.run());
        return form(sheet.with(help), queue, accept);
    }

    private static List<Shape> parse(JTextField field, int most) {
        List<Shape> bricks = Notation.parseQueue(field.getText());
        if (bricks.size() > most) {
            throw new IllegalArgumentException(
                    Text.get("practice.tooMany", field.getAccessibleContext().getAccessibleName(), most));
        }
        return bricks;
    }

    /** Asks for a name, and keeps the game's position under it. */
    public static Sheet keep(Desk desk, TetrisGame game) {
        SavedGame start = SavedGame.of(Drill.of(game).start());
        Sheet sheet = new Sheet(Text.get("practice.keep.title"));
        JTextField name = field(sheet, "column.name", Text.minute(Instant.now()));
        return form(sheet.with(new Paragraph(Text.get("practice.keep.help"), "muted")), name, () -> {
            String wished = name.getText().isBlank() ? Text.minute(Instant.now()) : PlayerName.clean(name.getText());
            desk.ask(games -> desk.positions().put(wished, start), given -> {
                sheet.close();
                desk.stage().notice(Text.get("file.saved", given));
            });
        });
    }

    /** Lists the named positions, and hands over a game from the one that is chosen. */
    public static void choose(Desk desk, Consumer<TetrisGame> then) {
        desk.ask(games -> desk.positions().names(), names -> {
            DataTable<String> table = new DataTable<>(
                    Text.get("practice.positions.title"),
                    List.of(Column.text("column.name", Paragraph.USUAL_WIDTH, name -> name)),
                    ROWS);
            table.setRows(names);
            table.setEmptyText(Text.get("practice.positions.empty"));
            table.select(name -> true);
            Consumer<String> open = name -> desk.ask(games -> desk.positions().open(name), then);
            table.onOpen(open);
            Sheet sheet = new Sheet(Text.get("practice.positions.title"))
                    .with(Widgets.scrolling(table))
                    .focusing(table);
            if (!names.isEmpty()) {
                sheet.primary(Text.get("practice.open"), () -> table.selected().ifPresent(open))
                        .button(
                                Text.get("practice.remove"),
                                () -> table.selected().ifPresent(name -> askToRemove(desk, name, then)));
            }
            desk.stage().open(sheet.button(Text.get("button.close"), sheet::close));
        });
    }

    private static void askToRemove(Desk desk, String name, Consumer<TetrisGame> then) {
        desk.stage()
                .open(Sheet.confirmation(
                        Text.get("practice.remove.title"),
                        name,
                        Text.get("practice.remove.yes"),
                        () -> desk.run(games -> desk.positions().remove(name), () -> choose(desk, then))));
    }

    private static JTextField field(Sheet sheet, String nameKey, String text) {
        JTextField field = Widgets.named(new JTextField(text, 1), Text.get(nameKey));
        field.selectAll();
        sheet.with(Widgets.column(Widgets.GAP / 2, Widgets.label(Text.get(nameKey), "muted"), field));
        return field;
    }

    private static Sheet form(Sheet sheet, JTextField first, Runnable accept) {
        first.addActionListener(event -> accept.run());
        return sheet.focusing(first)
                .primary(Text.get("button.ok"), accept)
                .button(Text.get("button.cancel"), sheet::close);
    }
}
