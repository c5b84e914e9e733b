package wellplayed.tetris.ui.training;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import wellplayed.store.SafeFiles;
import wellplayed.tetris.format.FieldFile;
import wellplayed.tetris.format.QueuePattern;
import wellplayed.tetris.search.Movement;
import wellplayed.tetris.training.ClearSetup;
import wellplayed.tetris.ui.navigation.Screen;
import wellplayed.tetris.ui.training.Training.Context;
import wellplayed.text.Text;
import wellplayed.widget.Paragraph;
import wellplayed.widget.Sheet;
import wellplayed.widget.Widgets;

/** Offers boards for perfect clears, to drill or to solve: the book's, the empty one, and the player's own. */
final class ClearsScreen extends ChoiceScreen<ClearSetup> {
    private static final int MAX_MEGABYTES = 1;

    private final JLabel about = Widgets.label("", "");
    private final JLabel record = Widgets.label("", "muted");
    private final JTextField pattern = Widgets.patternField("", Text.get("clear.pattern"), QueuePattern::oneLine);
    private final Paragraph help = new Paragraph("", "muted");
    private Optional<ClearSetup> described = Optional.empty();

    ClearsScreen(Context context) {
        super(context, "home.clears");
        pattern.addActionListener(event -> startSelected());
        Widgets.onEdit(pattern, text -> showHelp());
        JButton openPatterns = Widgets.tool("clear.openPatterns", () -> open(pattern::setText));
        JPanel queues = Widgets.column(
                Widgets.GAP / 2,
                Widgets.label(Text.get("clear.pattern"), ""),
                Widgets.spread(pattern, openPatterns),
                help);
        JPanel buttons = Widgets.line(
                Widgets.primaryButton(Text.get("clear.start"), this::startSelected),
                Widgets.button(
                        Text.get("clear.solve"), () -> withPattern(setup -> new SolutionsScreen(context, setup))));
        setTools(
                Widgets.button(
                        Text.get("clear.openField"),
                        () -> open(text -> take(FieldFile.parse(text, navigator.stage()::notice)))),
                Widgets.button(Text.get("drill.paste"), context.paste()));
        setUp(ClearSetup.all(), Widgets.column(2, about, record), Widgets.column(Widgets.GAP, queues, buttons));
    }

    /** Adds the player's own board to the list, or throws an {@link IllegalArgumentException} that says why not. */
    void take(FieldFile field) {
        offer(ClearSetup.of(field));
    }

    /** Opens the screen on the first setup of an opener. */
    void showOpener(String name) {
        ClearSetup.all().stream()
                .filter(setup -> setup.name().startsWith(name))
                .findFirst()
                .ifPresent(this::select);
        navigator.open(this);
    }

    /** Asks for a text file, and passes on its content. */
    private void open(Consumer<String> use) {
        context.files().open("text", List.of("txt"), file -> {
            Consumer<String> refuse = reason -> navigator
                    .stage()
                    .open(Sheet.message(
                            Text.get("clear.cannotOpen"), Text.get("error.cli.unusable", file, reason) + "."));
            Consumer<String> accept = text -> {
                try {
                    use.accept(text);
                } catch (IllegalArgumentException e) {
                    refuse.accept(e.getMessage());
                }
            };
            navigator.tasks().compute(() -> SafeFiles.readText(file, MAX_MEGABYTES), accept, refuse);
        });
    }

    @Override
    String nameOf(ClearSetup setup) {
        return setup.name();
    }

    @Override
    String progressOf(ClearSetup setup) {
        return successRateOf(setup.id());
    }

    @Override
    void describe(ClearSetup setup) {
        title.setText(setup.name());
        about.setText(Text.get("clear.about", setup.search(Movement.SRS, true).bricksNeeded(), setup.height()));
        record.setText(DrillScreen.describe(recordOf(setup.id())));
        picture.show(setup.well());
        if (!described.equals(Optional.of(setup))) {
            described = Optional.of(setup);
            pattern.setText(setup.pattern());
        }
    }

    private void showHelp() {
        Widgets.styled(help, "muted").setText(Text.get("clear.pattern.help"));
    }

    @Override
    void start(ClearSetup listed) {
        withPattern(setup -> new ClearDrill(context, setup));
    }

    /** Opens a screen for the selected board with the typed pattern, or says what is wrong with that. */
    private void withPattern(Function<ClearSetup, Screen> screen) {
        try {
            QueuePattern.parse(pattern.getText());
            selected()
                    .map(setup -> setup.withPattern(pattern.getText()))
                    .map(screen)
                    .ifPresent(navigator::open);
        } catch (IllegalArgumentException e) {
            Widgets.styled(help, "bad").setText(e.getMessage() + ".");
            pattern.requestFocusInWindow();
        }
    }
}
