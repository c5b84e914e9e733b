package wellplayed.tetris.ui.practice;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JTextField;
import wellplayed.settings.PlayerName;
import wellplayed.tetris.brick.Shape;
import wellplayed.tetris.brick.TetrisBrick;
import wellplayed.tetris.format.Notation;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.format.SavedGame;
import wellplayed.tetris.game.TetrisGame;
import wellplayed.tetris.play.PracticePosition;
import wellplayed.tetris.records.SavedPositions;
import wellplayed.tetris.rules.RuleSet.Property;
import wellplayed.tetris.ui.navigation.Navigator;
import wellplayed.text.Errors;
import wellplayed.text.Text;
import wellplayed.widget.DataTable;
import wellplayed.widget.DataTable.Column;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Stage;
import wellplayed.widget.Widgets;

/** The sheets of practice mode: setting the queue and hold, saving a position, and opening a saved one. */
final class PracticeSheets {
    private static final int ROWS = 8;

    private final Navigator navigator;
    private final Stage stage;
    private final SavedPositions positions;

    PracticeSheets(Navigator navigator, SavedPositions positions) {
        this.navigator = navigator;
        this.stage = navigator.stage();
        this.positions = positions;
    }

    /** Asks for the queue, which may be a pattern, and the hold. A queue that is left as it is, or emptied, is not passed on. */
    void askForBricks(TetrisGame game, BiConsumer<Optional<QueuePattern>, Optional<Shape>> then) {
        Stream<Shape> falling = game.getFallingBrick().map(TetrisBrick::getShape).stream();
        String shown = Notation.formatQueue(
                Stream.concat(falling, game.getNext().stream()).toList());
        Sheet sheet = new Sheet(Text.get("practice.bricks.title"));
        JTextField queue = field(sheet, "practice.queue", shown);
        JTextField hold =
                field(sheet, "panel.hold", game.getHeld().map(Shape::name).orElse(""));
        hold.getParent().setVisible(game.getSetup().rules().has(Property.HOLD));
        Paragraph help = new Paragraph(Text.get("practice.bricks.help"), "muted");
        Runnable accept = () -> {
            try {
                Optional<QueuePattern> bricks = Optional.of(queue.getText())
                        .filter(text -> !text.isBlank() && !text.equals(shown))
                        .map(QueuePattern::parse);
                Optional<Shape> held = parseHold(hold);
                sheet.close();
                then.accept(bricks, held);
            } catch (IllegalArgumentException e) {
                Widgets.styled(help, "bad").setText(e.getMessage());
            }
        };
        hold.addActionListener(event -> accept.run());
        openForm(sheet.with(help), queue, accept);
    }

    private static Optional<Shape> parseHold(JTextField field) {
        List<Shape> bricks = Notation.parseQueue(field.getText());
        if (bricks.size() > 1) {
            throw Errors.invalid("practice.tooMany", Text.get("panel.hold"), 1);
        }
        return bricks.stream().findFirst();
    }

    /** Asks for a name, and saves the game's position under it. */
    void savePosition(TetrisGame game) {
        SavedGame start = SavedGame.of(PracticePosition.of(game).start());
        Sheet sheet = new Sheet(Text.get("practice.keep.title"));
        JTextField name = field(sheet, "column.name", Text.minute(Instant.now()));
        openForm(sheet.with(new Paragraph(Text.get("practice.keep.help"), "muted")), name, () -> {
            String requested = name.getText().isBlank() ? Text.minute(Instant.now()) : PlayerName.clean(name.getText());
            sheet.close();
            navigator
                    .tasks()
                    .write(
                            () -> positions.add(requested, start),
                            reason -> stage.notice(Text.get("failure.positionNotKept", reason)));
            navigator
                    .tasks()
                    .inDatabase(
                            positions::catchUp,
                            names -> names.forEach(given -> stage.notice(Text.get("file.saved", given))));
        });
    }

    /** Lists the saved positions, and passes {@code then} a game that starts from the chosen one. */
    void choose(Consumer<TetrisGame> then) {
        navigator.tasks().inDatabase(positions::names, names -> {
            String title = Text.get("practice.positions.title");
            Column<String> column = Column.text("column.name", Paragraph.USUAL_WIDTH, name -> name);
            DataTable<String> table = new DataTable<>(title, List.of(column), ROWS);
            table.setRows(names);
            table.setEmptyText(Text.get("practice.positions.empty"));
            table.select(name -> true);
            Consumer<String> open = name -> navigator.tasks().inDatabase(() -> positions.open(name), then);
            table.onOpen(open);
            Sheet sheet = new Sheet(title).with(Widgets.scrolling(table)).focusing(table);
            if (!names.isEmpty()) {
                Consumer<String> remove = name -> askToRemove(name, then);
                sheet.primary(Text.get("practice.open"), () -> table.selected().ifPresent(open));
                sheet.button(Text.get("practice.remove"), () -> table.selected().ifPresent(remove));
            }
            stage.open(sheet.button(Text.get("button.close"), sheet::close));
        });
    }

    private void askToRemove(String name, Consumer<TetrisGame> then) {
        Runnable remove = () -> navigator
                .tasks()
                .updateDatabase(() -> positions.remove(name), () -> choose(then), stage::explainFailure);
        stage.open(Sheet.confirmation("practice.remove", name, remove));
    }

    private static JTextField field(Sheet sheet, String nameKey, String text) {
        JTextField field = Widgets.patternField(text, Text.get(nameKey), QueuePattern::oneLine);
        field.selectAll();
        sheet.with(Widgets.column(Widgets.GAP / 2, Widgets.label(Text.get(nameKey), "muted"), field));
        return field;
    }

    private void openForm(Sheet sheet, JTextField first, Runnable accept) {
        first.addActionListener(event -> accept.run());
        sheet.asQuestion().focusing(first).primary(Text.get("button.ok"), accept);
        stage.open(sheet.button(Text.get("button.cancel"), sheet::close));
    }
}
